// tzaar.node.js: the module for Node.
/* global WORKER_SOURCE */

import { Worker } from "node:worker_threads";
import { Engine } from "../engine.js";
import { loadInNode } from "./node-module.js";

export * from "./exports.js";

/** @type {ConstructorParameters<typeof Engine>[0]} */
function startThread(onMessage) {
  // It would inherit the program's flags, and some, such as --input-type, break it.
  const worker = new Worker(WORKER_SOURCE, { eval: true, execArgv: [] });
  worker.on("message", onMessage);
  worker.on("error", (error) => onMessage({ ending: `the engine has failed: ${error}` }));
  return {
    post: (message) => worker.postMessage(message),
    terminate: () => worker.terminate(),
    keepAlive: (busy) => (busy ? worker.ref() : worker.unref()),
  };
}

/** @type {typeof import("../tzaar.js").createEngine} */
export function createEngine() {
  return Engine.start(startThread, loadInNode);
}

// What both of the browser's entries share.
/* global WORKER_SOURCE */

import { Engine } from "../engine.js";
import { decodeBase64, loadModule } from "../module.js";

/** @type {string | undefined} */
let workerAddress;

/** @type {ConstructorParameters<typeof Engine>[0]} */
function startThread(onMessage) {
  workerAddress ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  const worker = new Worker(workerAddress, { name: "tzaar" });
  worker.onmessage = (event) => onMessage(event.data);
  worker.onerror = (event) =>
    onMessage({
      ending: event.message || "no worker may start: the page's policy must allow worker-src blob:",
    });
  return { post: (message) => worker.postMessage(message), terminate: () => worker.terminate() };
}

/** @param {() => unknown} loadScript */
export function startEngine(loadScript) {
  return Engine.start(startThread, () => loadModule(loadScript, decodeBase64));
}

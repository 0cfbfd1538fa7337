// The worker's side of an engine, in a browser or in Node.

import { Core } from "./core.js";

/** @typedef {{ module: WebAssembly.Module } | { input: string } | { rest: boolean }} ToWorker */
/** @typedef {{ output: string } | { ending: string }} FromWorker */

/**
 * Returns the listener for the page's messages. No input may come before the module.
 * @param {(message: FromWorker) => void} post
 * @param {Omit<import("./core.js").Host, "write" | "warn">} host
 * @returns {(message: ToWorker) => void}
 */
export function serve(post, host) {
  const decoder = new TextDecoder();
  const encoder = new TextEncoder();
  /** @type {Core | undefined} */
  let core;

  /** @param {WebAssembly.Module} module */
  async function run(module) {
    const write = (/** @type {Uint8Array} */ bytes) => post({ output: decoder.decode(bytes) });
    core = new Core(module, { ...host, write, warn: () => {} });
    if (await core.run([])) throw new Error("out of memory"); // nothing else fails without flags
  }

  return (message) => {
    if ("input" in message) core?.receive(encoder.encode(message.input));
    else if ("rest" in message) core?.rest(message.rest);
    else
      run(message.module).then(
        () => post({ ending: "the engine has quit" }),
        (error) => post({ ending: `the engine has failed: ${error}` }),
      );
  };
}

// tzaar.js: the module for browsers and bundlers.

import { messageOf } from "../errors.js";
import { startEngine } from "./web.js";

export * from "./exports.js";

/**
 * Many hosts answer an unknown address with their front page, and a failed import does not tell.
 * @param {unknown} cause
 */
async function explain(cause) {
  const [address] = /https?:\S+/.exec(messageOf(cause)) ?? [];
  const response = address ? await fetch(address).catch(() => null) : null;
  const isPage = response?.headers.get("content-type")?.includes("html");
  throw new Error(
    isPage
      ? `the server sent an HTML page in place of ${address}, with status ${response?.status}`
      : `cannot load tzaar.wasm.js: ${messageOf(cause)}`,
  );
}

/** @type {typeof import("../tzaar.js").createEngine} */
export function createEngine() {
  return startEngine(() => import("./tzaar.wasm.js").catch(explain));
}

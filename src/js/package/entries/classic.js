// tzaar.classic.js: a plain script that defines `tzaar`, since a page from file:// cannot import.

import { startEngine } from "./web.js";

export * from "./exports.js";

/** @type {typeof import("../tzaar.js").createEngine} */
export function createEngine() {
  return startEngine(() => {}); // the page has a script tag for it
}

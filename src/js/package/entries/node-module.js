// What both of Node's entries share.

import { loadModule } from "../module.js";

export function loadInNode() {
  return loadModule(() => import("./tzaar.wasm.js"), (base64) => Buffer.from(base64, "base64"));
}

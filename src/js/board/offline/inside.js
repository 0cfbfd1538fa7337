// The page of tzaar.html, where the scripts before this one hold the engine.
import { startPage } from "../page.js";

/** @type {{createEngine(): Promise<import("../engine/protocol.js").Session>}} */
const { createEngine } = Reflect.get(globalThis, "tzaar");

startPage(() => createEngine());

// The script of Node's worker.

import { setImmediate } from "node:timers/promises";
import { parentPort } from "node:worker_threads";
import { fileCalls } from "./files.js";
import { serve } from "./serve.js";

const host = { breathe: () => setImmediate(), fileCalls };
parentPort?.on("message", serve((message) => parentPort?.postMessage(message), host));

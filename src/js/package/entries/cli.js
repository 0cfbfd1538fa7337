#!/usr/bin/env node
// cli.js: the command `tzaar`, which speaks the protocol on standard input and output.

import { setImmediate } from "node:timers/promises";
import { messageOf } from "../errors.js";
import { Core } from "../worker/core.js";
import { fileCalls } from "../worker/files.js";
import { loadInNode } from "./node-module.js";

const MOST_UNREAD_OUTPUT = 1 << 20;

/** @param {string} cause */
function giveUp(cause) {
  console.error(`tzaar: ${cause}`);
  process.exit(1);
}

async function breathe() {
  await setImmediate();
  if (process.stdout.writableLength >= MOST_UNREAD_OUTPUT)
    await new Promise((resolve) => process.stdout.once("drain", resolve));
}

/** @param {Core} core */
async function readInput(core) {
  if (process.stdin.isTTY && process.stderr.isTTY && process.argv.length === 2)
    console.error("tzaar, an engine for the board game TZAAR. Type help, or quit.");
  for await (const bytes of process.stdin) await core.receive(bytes);
  core.endInput();
}

async function main() {
  const write = (/** @type {Uint8Array} */ bytes) => process.stdout.write(bytes.slice());
  const warn = (/** @type {string} */ text) => process.stderr.write(`${text}\n`);
  const core = new Core(await loadInNode(), { write, warn, breathe, fileCalls });
  readInput(core).catch((error) => giveUp(`cannot read: ${messageOf(error)}`));
  const status = await core.run(process.argv.slice(2));
  // The input may be open still, and would keep Node running.
  process.stdout.write("", (failure) => failure || process.exit(status));
}

process.stdout.on("error", (error) => {
  if (error.code === "EPIPE" || error.code === "ECONNRESET") process.exit(0);
  giveUp(`cannot write: ${error.message}`);
});
main().catch((error) => giveUp(messageOf(error)));

#!/usr/bin/env node
// cli.js: the command `tzaar`, with the native program's flags and subcommands.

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

/**
 * Only the protocol uses Node's streams. A subcommand reads and writes the descriptors itself.
 * @param {Core} core
 */
async function converse(core) {
  process.stdout.on("error", (error) => {
    if (error.code === "EPIPE" || error.code === "ECONNRESET") process.exit(0);
    giveUp(`cannot write: ${error.message}`);
  });
  for await (const bytes of process.stdin) await core.receive(bytes);
  core.endInput();
}

async function main() {
  /** @type {Promise<void> | undefined} */
  let conversation;
  /** @type {Core} */
  const core = new Core(await loadInNode(), {
    write: (bytes) => process.stdout.write(bytes.slice()),
    warn: (text) => process.stderr.write(`${text}\n`),
    listen() {
      conversation ??= converse(core).catch((error) => giveUp(`cannot read: ${messageOf(error)}`));
    },
    breathe,
    fileCalls,
  });
  const status = await core.run(process.argv.slice(2));
  // The input may be open still, and would keep Node running.
  if (conversation) process.stdout.write("", (failure) => failure || process.exit(status));
  else process.exitCode = status;
}

main().catch((error) => giveUp(messageOf(error)));

// scripts/check-wasm has installed the packed file in a project outside the checkout.
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

export const source = join(import.meta.dirname, "../../..");
export const project = process.env.TZAAR_PROJECT;
export const installed = join(project, "node_modules/tzaar");
export const command = join(project, "node_modules/.bin/tzaar");
export const native = (name = "tzaar") => join(process.env.TZAAR_BUILD, name);
export const newFolder = () => mkdtempSync(join(project, "test-"));

/** Runs a program to its end, by default in a new folder of the project. */
export function run(program, words, options) {
  const defaults = { encoding: "utf8", cwd: newFolder(), timeout: 240_000, maxBuffer: 1 << 26 };
  const { status, stdout, stderr } = spawnSync(program, words, { ...defaults, ...options });
  return { status, stdout, stderr };
}

/** The code blocks of a page of the manual that are marked with this language. */
export function codeBlocks(path, language) {
  const blocks = readFileSync(path, "utf8").matchAll(/^```(\w+)\n(.*?)^```$/gms);
  return [...blocks].filter((block) => block[1] === language).map((block) => block[2]);
}

/** Commands whose replies are repeatable, and the native program's replies to them. */
export function nativeDialogue() {
  const turns = (count) => Array.from({ length: count }, (_, i) => `genmove ${"wb"[i % 2]}`);
  const lines = [
    "set_option nodes 1500", "newgame random 11", "analyze nodes 4000 lines 3", "perft 3",
    ...turns(44).flatMap((turn) => [turn, "search_info"]),
    "printsgf", "state", "back 3", "solve", "review nodes 100",
    "newgame tournament", ...turns(4), "search_info",
    "set_option level 4", "newgame fixed", ...turns(4),
    "set_option level 10", "set_option eval handwritten", ...turns(2), "search_info",
  ];
  const { stdout } = run(native(), [], { input: lines.join("\n") });
  return { lines, replies: stdout.split("\n\n").slice(0, -1) };
}

const TYPES = { ".html": "text/html", ".js": "text/javascript" };

/** A plain static host on loopback. `intercept` may answer a request instead, and return true. */
export async function serveFolder(folder, intercept = () => false) {
  const server = createServer((request, response) => {
    if (intercept(request, response)) return;
    const path = join(folder, new URL(request.url, "http://localhost").pathname);
    if (!existsSync(path) || !TYPES[extname(path)]) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[extname(path)] }).end(readFileSync(path));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  server.unref();
  return `http://127.0.0.1:${server.address().port}`;
}

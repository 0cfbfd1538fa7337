// The package's API under Node.
/* global scenarioNames, runScenario */
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import "./scenarios.js";
import {
  codeBlocks, installed, nativeDialogue, newFolder, project, run, source,
} from "./support.mjs";

writeFileSync(join(project, "exports.mjs"), "export * from \"tzaar\";");
const tzaar = await import(join(project, "exports.mjs"));
const dialogue = nativeDialogue();

for (const name of scenarioNames) test(name, () => runScenario(name, tzaar, dialogue));

/** Runs a program of the project, from another working directory. */
function runProgram(text, flags = []) {
  const path = join(newFolder(), "program.mjs");
  writeFileSync(path, text);
  return run(process.execPath, [...flags, path], { cwd: "/" });
}

const START = "import { createEngine } from 'tzaar'; const engine = await createEngine();";
const printed = (stdout) => ({ status: 0, stdout, stderr: "" });

test("it loads without fetch or SharedArrayBuffer, from any working directory", () => {
  const program = `${START}
    console.log(typeof fetch, typeof SharedArrayBuffer, await engine.send("name"));`;
  const flags = ["--no-experimental-fetch", "--enable-sharedarraybuffer-per-context"];
  assert.deepEqual(runProgram(program, flags), printed("undefined undefined tzaar\n"));
});

test("it loads in a program that is given on the command line", () => {
  const words = ["--input-type=module", "-e", `${START} console.log(await engine.send("name"));`];
  assert.deepEqual(run(process.execPath, words), printed("tzaar\n"));
});

test("many commands that are sent at once get their replies in order", async () => {
  const engine = await tzaar.createEngine();
  const seeds = Array.from({ length: 3000 }, (_, seed) => `${seed}`);
  const replies = await Promise.all(seeds.map((seed) =>
    engine.send(`set_option seed ${seed}`) && engine.send("get_option seed")));
  await engine.close();
  assert.deepEqual(replies, seeds);
});

test("the script of both modules holds the network once", () => {
  const script = readFileSync(join(installed, "tzaar.wasm.js"), "utf8");
  const bytes = Buffer.from(JSON.parse(script.match(/\{.*\}/)[0]).base64, "base64");
  const weights = readFileSync(join(source, "src/eval/builtin.net")).subarray(64, 96);
  assert.ok(bytes.includes(weights));
  assert.equal(bytes.indexOf(weights), bytes.lastIndexOf(weights));
});

test("Node exits once it is closed, even in mid-search", () => {
  const program = `${START}
    await new Promise((heard) => engine.analyze({ interval: 1 }, heard));
    for (const start = Date.now(); Date.now() - start < 100;); // reports pile up meanwhile
    await engine.close();
    console.log("closed");`;
  assert.deepEqual(runProgram(program), printed("closed\n"));
});

test("Node waits for a reply, but not for an idle engine", () => {
  const program = `${START} engine.send("perft 4").then(console.log);`;
  assert.deepEqual(runProgram(program), printed("11010135\n"));
});

test("a listener that throws is reported, and upsets no reply", () => {
  const program = `${START} process.once("uncaughtException", (error) => console.log(error));
    await engine.send("analyze depth 1", () => { throw "mine"; });
    console.log(await engine.send("name"));`;
  assert.deepEqual(runProgram(program), printed("mine\ntzaar\n"));
});

test("it starts in 8 MiB, and searches in 64", () => {
  const program = `${START} await engine.send("set_option nodes 5000");
    console.log(await engine.send("genmove w").catch(String), await engine.send("name"));`;
  const within = (mebibytes) => runProgram(program, [`--wasm-max-mem-pages=${16 * mebibytes}`]);
  assert.match(within(8).stdout, /^CommandError: .*memory.* tzaar\n$/);
  assert.match(within(64).stdout, /^[a-i]\d-[a-i]\d tzaar\n$/);
});

test("without SIMD, or without WebAssembly, it says what is missing", () => {
  const program = "console.log(await (await import('tzaar')).createEngine().catch(String));";
  const noSimd = process.arch === "x64"
    ? runProgram(program, ["--no-enable-sse4-1"])
    : runProgram(`WebAssembly.validate = () => false; ${program}`);
  assert.match(noSimd.stdout, /^EngineError: tzaar cannot start: WebAssembly's SIMD is missing/);
  assert.match(runProgram(`delete globalThis.WebAssembly; ${program}`).stdout, /WebAssembly is missing/);
});

test("the manual's Board plays a game", () => {
  const [, program] = codeBlocks(join(installed, "README.md"), "js");
  assert.match(runProgram(program).stdout, /winner: '(white|black)'/);
});

test("the manual's programs run", () => {
  for (const page of [join(installed, "README.md"), join(source, "protocol/guides/new-gui.md")]) {
    const { status, stdout, stderr } = runProgram(codeBlocks(page, "js")[0]);
    assert.deepEqual([status, stderr], [0, ""]);
    assert.match(stdout, /[a-i]\d-[a-i]\d/);
  }
});

// The measurements of scripts/bench wasm.
import { spawn } from "node:child_process";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { gzipSync } from "node:zlib";
import { launchChromium } from "../../support/browser.mjs";
import { launchFirefox } from "../../support/webdriver.mjs";
import { installed, native, project, run, serveFolder } from "./support.mjs";

const ROUNDS = 5;
const NODES = 200_000;
const SEARCHES = [1, 2, 3, 4].flatMap((seed) =>
  [`newgame random ${seed}`, `analyze nodes ${NODES / 4}`]);

/** One round, in a new process or page. It is sent there as text. */
async function measure(address, searches) {
  const { createEngine } = await import(address);
  let start = performance.now();
  const engine = await createEngine();
  await engine.send("name");
  const firstReply = performance.now() - start;

  await engine.send("analyze time 1"); // the first moments run on the quick compiler's code
  start = performance.now();
  for (const line of searches) await engine.send(line);
  const searchTime = performance.now() - start;

  await engine.send("set_option movetime 60000");
  const stops = [];
  for (let i = 0; i < 20; i++) {
    const turn = engine.send("reg_genmove white");
    await new Promise((wake) => setTimeout(wake, 3 * i));
    start = performance.now();
    engine.stop();
    await turn;
    stops.push(performance.now() - start);
  }
  await engine.close();
  return { firstReply, searchTime, slowestStop: Math.max(...stops) };
}

function runInNode(program) {
  const { stdout, stderr } = run(process.execPath, ["--input-type=module", "-e", program]);
  if (stderr) throw new Error(stderr);
  return JSON.parse(stdout);
}

/** Like the others, it is timed once it has warmed up. */
async function measureNative() {
  const engine = spawn(native(), ["--simd", "avx2"], { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface(engine.stdout)[Symbol.asyncIterator]();
  async function timeAfter(commands) {
    engine.stdin.write([...commands, "1 name\n"].join("\n"));
    while (!(await lines.next()).value.startsWith("=1"));
    return performance.now();
  }
  const start = await timeAfter(["analyze time 1"]);
  const end = await timeAfter(SEARCHES);
  engine.stdin.end();
  return end - start;
}

async function measurePage(page, host) {
  await page.goto(`${host}/empty.html`);
  return page.evaluate(new Function(`return (${measure})("${host}/node_modules/tzaar/tzaar.js",
    ${JSON.stringify(SEARCHES)})`));
}

/** The milliseconds for so many commands that are all sent at once. */
const measureQueue = (count) => runInNode(`import { createEngine } from "tzaar";
  const engine = await createEngine();
  const start = performance.now();
  await Promise.all(Array.from({ length: ${count} }, () => engine.send("name")));
  console.log(Math.round(performance.now() - start));`);

/** In bytes: the engine's WebAssembly memory, and all that an engine adds to a Node process. */
function measureMemory() {
  const spy = `data:text/javascript,const { Instance } = WebAssembly;
    WebAssembly.Instance = function (...given) {
      const instance = new Instance(...given);
      process.on("exit", () => console.error(instance.exports.memory.buffer.byteLength));
      return instance;
    };`;
  const words = ["--import", spy, join(installed, "cli.js")];
  const heapAfter = (input) => Number(run(process.execPath, words, { input }).stderr);
  const resident = runInNode(`import { createEngine } from "tzaar";
    const before = process.memoryUsage.rss();
    await (await createEngine()).send("analyze time 5");
    console.log(process.memoryUsage.rss() - before);`);
  return { idle: heapAfter("state"), searching: heapAfter("analyze time 1"), resident };
}

writeFileSync(join(project, "empty.html"), "<!doctype html>");
const [browser, host] = [await launchChromium(), await serveFolder(project)];
const pages = { Chromium: await browser.newPage(), Firefox: await launchFirefox() };
const rounds = [];
while (rounds.length < ROUNDS) {
  const call = `(${measure})("tzaar", ${JSON.stringify(SEARCHES)})`;
  rounds.push({
    nativeTime: await measureNative(),
    Node: runInNode(`console.log(JSON.stringify(await ${call}))`),
    Chromium: await measurePage(pages.Chromium, host),
    Firefox: await measurePage(pages.Firefox, host),
  });
}
await Promise.all([browser.close(), pages.Firefox.close()]);

const sorted = (pick) => rounds.map(pick).sort((one, other) => one - other);
const median = (pick) => sorted(pick)[ROUNDS >> 1];
const nativeSpeed = Math.round(1000 * NODES / median((round) => round.nativeTime));
console.log(`medians of ${ROUNDS} rounds; native AVX2: ${nativeSpeed} nodes/s`);
for (const place of ["Node", "Chromium", "Firefox"]) {
  const share = median((round) => round.nativeTime / round[place].searchTime).toFixed(2);
  const stop = sorted((round) => round[place].slowestStop).at(-1).toFixed(0);
  const first = median((round) => round[place].firstReply).toFixed(0);
  console.log(`${place}: speed ${share} of that, slowest stop ${stop} ms, first reply ${first} ms`);
}
console.log(`Node: 10000 queued commands take ${measureQueue(10_000)} ms,`,
  `and 80000 take ${measureQueue(80_000)} ms`);

const megabytes = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;
const gzipped = (name) => gzipSync(readFileSync(join(installed, name))).length;
const packed = readdirSync(project).find((name) => name.endsWith(".tgz"));
console.log(`size: the package ${megabytes(statSync(join(project, packed)).size)},`,
  `a page's download ${megabytes(gzipped("tzaar.js") + gzipped("tzaar.wasm.js"))} gzipped`);

const mebibytes = (bytes) => `${(bytes / 2 ** 20).toFixed(1)} MiB`;
const { idle, searching, resident } = measureMemory();
console.log(`memory: ${mebibytes(idle)} idle, ${mebibytes(searching)} searching;`,
  `Node's resident set grows by ${mebibytes(resident)}`);

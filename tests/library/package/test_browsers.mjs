// The package in Chromium and Firefox, from a plain static host and from file://.
/* global scenarioNames, runScenario, tzaar, engine, reports, compiled, tzaarWasm */
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import test, { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium, openPage } from "../../support/browser.mjs";
import "./scenarios.js";
import {
  codeBlocks, installed, nativeDialogue, newFolder, project, serveFolder,
} from "./support.mjs";

function write(name, body) {
  writeFileSync(join(project, name), `<!doctype html><meta charset="utf-8">${body}`);
}

const SCENARIOS = "<script src=\"scenarios.js\"></script>";
// The plain module is compiled only after the relaxed one has failed.
const COUNTER = `<script>var compiled = 0; const { compile } = WebAssembly;
  WebAssembly.compile = (bytes) => (compiled++, compile(bytes));</script>`;
const AS_MODULE = `${COUNTER}${SCENARIOS}<script type="module">
  import * as tzaar from "./node_modules/tzaar/tzaar.js"; window.tzaar = tzaar;</script>`;
const AS_SCRIPTS = COUNTER + SCENARIOS + codeBlocks(join(installed, "README.md"), "html")[0];
copyFileSync(join(import.meta.dirname, "scenarios.js"), join(project, "scenarios.js"));
write("module.html", AS_MODULE);
write("scripts.html", AS_SCRIPTS);

const dialogue = nativeDialogue();
const host = await serveFolder(project);
const browser = await launchChromium();
after(() => browser.close());

/** A test with a page of its own, which must meet no fault. */
function testPage(name, body, url = `${host}/module.html`) {
  test(`Chromium: ${name}`, async () => {
    const page = await openPage(browser, url);
    await body(page).finally(() => page.context().close());
    assert.deepEqual(page.faults, []);
  });
}

const STOPS = scenarioNames.filter((name) => name.startsWith("stop"));
const play = (page, name) =>
  page.evaluate(([one, lines]) => runScenario(one, tzaar, lines), [name, dialogue]);
const startFailure = (page) => page.evaluate(() => tzaar.createEngine().catch(String));
const analyze = (page) => page.evaluate(async () => {
  Object.assign(window, { engine: await tzaar.createEngine(), reports: [] });
  await new Promise((heard) => engine.analyze({ interval: 1 }, (one) => heard(reports.push(one))));
});

for (const name of scenarioNames) testPage(name, (page) => play(page, name));

testPage("it works from file://, with no shared memory", async (page) => {
  assert.equal(await page.evaluate(() => typeof SharedArrayBuffer), "undefined");
  for (const name of STOPS) await play(page, name);
}, `file://${project}/scripts.html`);

testPage("all engines share the relaxed module", async (page) => {
  await page.evaluate(() => Promise.all([tzaar.createEngine(), tzaar.createEngine()]).then(String));
  assert.equal(await page.evaluate(() => compiled), 1);
});

testPage("a module that fails its check gives way to the plain one", async (page) => {
  await page.evaluate(() => tzaarWasm.checksum++);
  await play(page, STOPS[0]);
  assert.equal(await page.evaluate(() => compiled), 2);
}, `${host}/scripts.html`);

testPage("a page is told that it has no files", async (page) => {
  const refusal = await page.evaluate(async () =>
    (await tzaar.createEngine()).send("loadsgf x").catch(String));
  assert.match(refusal, /cannot load file: .*loadtext/);
});

testPage("it survives many reloads, and leaves no search behind", async (page) => {
  for (let i = 0; i < 15; i++) {
    await analyze(page);
    await Promise.all([once(page.workers()[0], "close"), page.reload()]);
  }
  assert.deepEqual(page.workers(), []);
});

testPage("two tabs have two games, and a closed one leaves no search", async (page) => {
  const other = await page.context().newPage();
  await other.goto(page.url());
  await Promise.all([analyze(page), analyze(other)]);
  await other.evaluate(() => engine.send("play w a5-a4").then(() => void engine.analyze()));
  const session = await browser.newBrowserCDPSession();
  async function countWorkers() {
    const { targetInfos } = await session.send("Target.getTargets");
    return targetInfos.filter(({ type }) => type === "worker").length;
  }
  assert.equal(await countWorkers(), 2);
  await other.close();
  while (await countWorkers() > 1) await sleep(20);
  assert.equal(await page.evaluate(() => engine.send("history")), "");
});

testPage("an endless analysis rests while the tab is hidden", async (page) => {
  const hide = (hidden) => page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
  const countReports = () => page.evaluate(() => reports.length);
  await analyze(page);
  await hide(true);
  let count;
  do {
    count = await countReports();
    await sleep(300);
  } while (count !== await countReports());
  await hide(false);
  await page.waitForFunction((least) => reports.length > least, count + 3);
  await hide(true);
  assert.equal(await page.evaluate(() => engine.send("perft 4")), "11010135");
});

const frontPageHost = await serveFolder(project, (request, response) =>
  request.url.endsWith("wasm.js")
  && response.writeHead(200, { "content-type": "text/html" }).end("<html>"));
testPage("if the server sends HTML for the module, the error says so", async (page) => {
  assert.match(await startFailure(page), /EngineError: .*sent an HTML page in place of .*tzaar.wasm.js/);
}, `${frontPageHost}/module.html`);

const POLICY = `<meta http-equiv="content-security-policy" content="worker-src 'self'">`;
write("strict.html", POLICY + AS_MODULE);
testPage("a policy that forbids the worker is named", async (page) => {
  assert.match(await startFailure(page), /EngineError: .*worker-src blob:/);
}, `${host}/strict.html`);

// Playwright cannot drive a stock Firefox, so the page posts its results.
async function runInFirefox(name, scripts, names, addressOf) {
  let onResults;
  const results = new Promise((resolve) => (onResults = resolve));
  const address = await serveFolder(project, (request, response) =>
    request.method === "POST" && text(request).then(onResults).then(() => response.end()));
  write(name, `${scripts}<script type="module">
    const [results, dialogue] = [{}, ${JSON.stringify(dialogue)}];
    for (const name of ${JSON.stringify(names)})
      results[name] = await runScenario(name, tzaar, dialogue).then(() => "", String);
    const body = JSON.stringify({ results, compiled });
    fetch("${address}", { method: "POST", mode: "no-cors", body });</script>`);
  const profile = newFolder();
  writeFileSync(join(profile, "user.js"), "user_pref(\"network.dns.disabled\", true);");
  const words = ["--headless", "--profile", profile, `${addressOf(address)}/${name}`];
  const env = { ...process.env, HOME: profile };
  const firefox = spawn("firefox-esr", ["--no-remote", ...words], { stdio: "ignore", env });
  const ended = once(firefox, "exit");
  const found = await Promise.race([results, ended.then(() => assert.fail("Firefox has ended"))]);
  firefox.kill();
  await ended;
  assert.deepEqual(JSON.parse(found),
    { results: Object.fromEntries(names.map((each) => [each, ""])), compiled: 1 });
}

test("Firefox: every scenario, from a static host", () =>
  runInFirefox("firefox.html", AS_MODULE, scenarioNames, (address) => address));

test("Firefox: stop, from file://", () =>
  runInFirefox("firefox-file.html", AS_SCRIPTS, STOPS, () => `file://${project}`));

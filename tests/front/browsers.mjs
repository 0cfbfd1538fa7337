// The engine has three hours on its clock, so it answers early only if the page can stop it.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { launchChromium, openPage } from "../support/browser.mjs";
import { eventually, launchFirefox } from "../support/webdriver.mjs";

const LONGEST_SEARCH_MS = 60_000;
const TURN = /[a-i]\d-[a-i]\d(,([a-i]\d-[a-i]\d|pass))?/;

/** Gives `use` the file that `tzaar web` has for a browser, and the address that it prints. */
async function withServer(use) {
  const env = { ...process.env, HOME: process.cwd(), BROWSER: "true" };
  const server = spawn("tzaar", ["web", "--port", "0"], { env, stdio: [0, 1, "pipe"] });
  try {
    const [address] = `${await once(server.stderr, "data")}`.match(/http\S+/);
    const file = await eventually(() =>
      pathToFileURL(readdirSync(".").find((name) => name.endsWith(".html"))));
    await use(file.href, address);
    assert.ok(!existsSync(file));
  } finally {
    server.kill();
    await once(server, "exit");
  }
}

const turnsOf = (page) => page.evaluate(() =>
  [...document.querySelectorAll("#turns > button code")].map((turn) => turn.textContent));
const statusOf = (page) => page.evaluate(() => document.querySelector("#status").textContent);
const gameOf = (page) => page.evaluate(() => {
  if (document.querySelector("main").ariaBusy === "true") throw new Error("the page is starting");
  return JSON.parse(sessionStorage["tzaar.view"]).id;
});

/** Takes Black against full strength, and waits until that thinks. */
async function startGame(page) {
  const before = await eventually(() => gameOf(page));
  // The header may still shift under the pointer, as the first game begins.
  await eventually(async () => {
    const isOpen = () => page.evaluate(() => document.querySelector("#new-form").offsetWidth > 0);
    if (!await isOpen()) await page.click("header [data-do=newGame]");
    assert.ok(await isOpen());
  });
  await page.evaluate(() => {
    const form = document.querySelector("#new-form");
    const choices = { colour: "black", level: "10", start: "fixed", clock: "on", minutes: "180" };
    for (const [name, value] of Object.entries(choices)) form.elements[name].value = value;
    form.dispatchEvent(new Event("change"));
  });
  await page.click("#new-form button");
  await eventually(async () => assert.notEqual(await gameOf(page), before));
  await eventually(async () => assert.match(await statusOf(page), /thinking/));
}

const typeTurn = (page, turn) => page.evaluate((text) => {
  const field = document.querySelector("#typed");
  field.value = text;
  field.form.requestSubmit();
}, turn);

/** What a beginner would play next; undefined once the game is over. */
function nextTurn(turns) {
  const plays = turns.map((turn, index) => `play ${"wb"[index % 2]} ${turn}\n`).join("");
  const input = `${plays}reg_genmove ${"wb"[turns.length % 2]}\n`;
  return `${execFileSync("tzaar", ["--level", "1"], { input })}`.match(TURN)?.[0];
}

/** Presses Move now until the game has so many turns. */
async function moveNow(page, count, started = Date.now()) {
  await eventually(async () => {
    await page.evaluate(() => document.querySelector("#move-now").click());
    assert.equal((await turnsOf(page)).length, count);
  });
  assert.ok(Date.now() - started < LONGEST_SEARCH_MS * 0.75, "a search ran on");
}

async function playGame(page) {
  await startGame(page);
  const started = Date.now();
  await startGame(page);
  await moveNow(page, 1, started);
  for (let turns, reply; (reply = nextTurn((turns = await turnsOf(page))));) {
    await eventually(async () => assert.match(await statusOf(page), /Your turn/));
    await typeTurn(page, reply);
    if (!nextTurn([...turns, reply])) break;
    await moveNow(page, turns.length + 2);
  }
  await eventually(async () => assert.match(await statusOf(page), /\b(wins?|won|lost|lose)\b/));
  assert.ok((await turnsOf(page)).length > 4);
}

const chromium = await launchChromium();

test("Chromium plays a game", () => withServer(async (file) => {
  const page = await (await chromium.newContext()).newPage();
  await page.goto(file, { waitUntil: "commit" });
  await playGame(page);
  await page.context().close();
}));

test("while six analyses are open, another tab loads and gets its turn", () =>
  withServer(async (_, address) => {
    const first = await openPage(chromium, address);
    await first.evaluate(async (token) => {
      const server = new (await import("/engine/http.js")).Server(() => token);
      const sessions = await Promise.all(Array.from({ length: 6 }, () => server.connect()));
      await new Promise((begun) =>
        sessions.map((each) => each.send("analyze", begun).catch(String)));
    }, address.split("token=")[1]);
    const started = Date.now();
    const page = await first.context().newPage();
    await page.goto(address);
    await startGame(page);
    await moveNow(page, 1, started);
  }).finally(() => chromium.close()));

test("Firefox plays a game", () => withServer(async (file) => {
  const page = await launchFirefox();
  try {
    await page.goto(file);
    await playGame(page);
  } finally {
    await page.close();
  }
}));

// Uses a review's page as a reader would. Usage: node review_page.js BROWSER SCRATCH_FOLDER
"use strict";

const assert = require("node:assert/strict");
const { execSync } = require("node:child_process");
const { readFileSync } = require("node:fs");
const { pathToFileURL } = require("node:url");
const { Chromium } = require("./chromium.js");

const [program, scratch] = process.argv.slice(2);
const browser = new Chromium();

const DESKTOP = { width: 1280, height: 720, mobile: false };
const PHONES = [
  { width: 320, height: 640, mobile: true },
  { width: 740, height: 360, mobile: true },
];
const NAMES = [
  `</script><img src=x onerror="document.body.remove()">${"long".repeat(50)}`,
  "<!--<script>&amp; /* script */ \u2028 Wei\u00df",
];

// Random turns, so full of mistakes.
const GAME = readFileSync(`${__dirname}/../record/frozen/games.sgf`, "utf8")
  .split("\n")[0]
  .replace("engine-a", NAMES[0])
  .replace("engine-b", NAMES[1]);

async function openReview(record, name) {
  const page = `${scratch}/${name}.html`;
  const command = '$TZAAR_EMULATOR "$TZAAR_BUILD/tzaar" review - --nodes 300 --json -o "$PAGE"';
  const json = execSync(command, { input: record, env: { ...process.env, PAGE: page } });
  await browser.open(pathToFileURL(page).href);
  return JSON.parse(json);
}

// Runs in the page.
function whatIsShown() {
  const visible = (selector) =>
    [...document.querySelectorAll(selector)].filter((part) => part.getBoundingClientRect().width);
  return {
    boards: visible(".position").map((board) => board.querySelector("desc").textContent),
    arrows: ["played", "better"].filter((kind) => visible(`#board .${kind}`).length),
    turns: visible("#card code").map((code) => code.textContent),
  };
}

async function assertStep(review, step) {
  const { position, played, best, mark } = review.turns[step] ?? review.last;
  const drawn = Object.entries({ played, better: (mark || !played) && best }).filter(([, on]) => on);
  assert.deepEqual(await browser.run(whatIsShown), {
    boards: [position],
    arrows: drawn.map(([kind]) => kind),
    turns: drawn.map(([, turn]) => turn),
  });
}

const markedSteps = (review) =>
  review.turns.filter((turn) => turn.mark).map((turn) => turn.number - 1);

async function checkNames() {
  const found = await browser.run(() => ({
    names: [...document.querySelectorAll("bdi")].map((name) => name.textContent),
    images: document.images.length,
    scripts: document.scripts.length,
  }));
  assert.deepEqual(found, { names: NAMES, images: 0, scripts: 2 });
}

async function checkKeys(review) {
  const end = review.turns.length;
  const walk = review.turns.map(({ number }) => ["ArrowRight", number]);
  const marked = markedSteps(review);
  for (const [key, step] of [
    ["ArrowLeft", 0],
    ...walk,
    ["ArrowRight", end],
    ["ArrowLeft", end - 1],
    ["Home", 0],
    ["End", end],
    ["m", marked[0]],
    ["m", marked[1]],
  ]) {
    await browser.press(key);
    await assertStep(review, step);
  }
}

async function checkClicks(review) {
  const end = review.turns.length;
  const marked = markedSteps(review);
  for (const [selector, step, across] of [
    ["#first", 0],
    ["#next", 1],
    ["#board", 2, 0.8],
    ["#board", 1, 0.2],
    ["#last", end],
    ["#previous", end - 1],
    ["#turns button:nth-child(7)", 6],
    ["#graph circle", marked[0]],
    ["#mistake", marked[1]],
  ]) {
    await browser.click(selector, across);
    await assertStep(review, step);
  }
}

async function checkFit(screen) {
  await browser.resize(screen);
  const { pageWidth, board } = await browser.run(() => ({
    pageWidth: document.documentElement.scrollWidth,
    board: document.querySelector("#board svg").getBoundingClientRect().toJSON(),
  }));
  assert.ok(pageWidth <= screen.width, `the page is wider than ${screen.width}`);
  assert.ok(board.height <= screen.height && board.width >= 280, JSON.stringify(board));
}

function checkQuiet() {
  const named = (name) => browser.events.filter(({ method }) => method === name);
  assert.deepEqual(named("Runtime.exceptionThrown"), []);
  const requested = named("Network.requestWillBeSent").map(({ params }) => params.type);
  assert.deepEqual(requested, ["Document", "Document"], "only the two pages are loaded");
}

async function main() {
  await browser.start(program, `${scratch}/profile`);
  await browser.resize(DESKTOP);
  const review = await openReview(GAME, "game");
  await checkNames();
  await checkKeys(review);
  await checkClicks(review);
  for (const screen of [DESKTOP, ...PHONES]) await checkFit(screen);
  await checkClicks(review);
  await assertStep(await openReview(review.turns[0].position, "position"), 0);
  checkQuiet();
}

main().finally(() => browser.stop());

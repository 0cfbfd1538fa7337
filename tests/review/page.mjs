// Uses the review's pages as a reader would. It writes them in the current folder.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { DESKTOP, PHONE, launchChromium, openPage } from "../support/browser.mjs";

const NAMES = [
  `</script><img src=x onerror="document.body.remove()">${"long".repeat(50)}`,
  "<!--<script>&amp; {{script}} Wei\u00df",
];
const SCREENS = [PHONE.viewport, { width: 740, height: 360 }, DESKTOP.viewport];

// Random turns, so full of mistakes.
const GAME = readFileSync(new URL("../record/frozen/games.sgf", import.meta.url), "utf8")
  .split("\n")[0].replace("engine-a", NAMES[0]).replace("engine-b", NAMES[1]);

function review(name, input, flags = "") {
  const program = "$TZAAR_EMULATOR \"$TZAAR_BUILD/tzaar\"";
  const command = `${program} review - --nodes 100 --json -o ${name}.html ${flags}`;
  const data = JSON.parse(execSync(command, { input, stdio: "pipe" }));
  return { data, url: pathToFileURL(`${name}.html`).href };
}

const shown = (page) => page.evaluate(() => ({
  position: document.querySelector("#board svg").dataset.position,
  arrows: ["played", "better", "threat"]
    .filter((kind) => document.querySelector(`#board .${kind}`)),
  choices: [...document.querySelectorAll(".choice:not([hidden]) :is(code, b)")]
    .map((part) => part.textContent),
}));

const figure = ({ proved, winrate }) => proved ?? `${Math.round(100 * winrate)}%`;

async function assertStep(page, { turns, last }, step) {
  const { position, played, best, mark, before, after } = turns[step] ?? last;
  const offered = (mark || !played) && best;
  assert.deepEqual(await shown(page), {
    position,
    arrows: [...played ? ["played"] : [], ...offered ? ["better"] : []],
    choices: [...played ? [played, figure(after)] : [], ...offered ? [best, figure(before)] : []],
  });
}

const markedSteps = ({ turns }) => turns.filter((turn) => turn.mark).map((turn) => turn.number - 1);

async function checkNames(page) {
  assert.deepEqual(await page.locator(".player bdi").allTextContents(), NAMES);
  assert.equal(await page.locator("img, script").count(), 2);
}

async function checkKeys(page, game) {
  const end = game.turns.length;
  const [first, second] = markedSteps(game);
  for (const [key, step] of [
    ["ArrowLeft", 0],
    ["ArrowRight", 1],
    ["End", end],
    ["ArrowRight", end],
    ["ArrowLeft", end - 1],
    ["Home", 0],
    ["End", end],
    ["m", first],
    ["m", second],
  ]) {
    await page.keyboard.press(key);
    await assertStep(page, game, step);
  }
}

async function checkClicks(page, game) {
  const end = game.turns.length;
  const [first, second] = markedSteps(game);
  for (const [selector, step] of [
    ["#first", 0],
    ["#next", 1],
    ["[data-point=i3]", 2],
    ["[data-point=a3]", 1],
    ["#last", end],
    ["#previous", end - 1],
    ["#turns button:nth-child(7)", 6],
    [".graph i", first],
    ["#mistake", second],
  ]) {
    await page.locator(selector).first().click({ force: true });
    await assertStep(page, game, step);
  }
}

async function checkLines(page, game) {
  const turn = game.turns.find(({ answer }) => answer.length > 1);
  await page.locator("#turns button").nth(turn.number - 1).click();
  assert.equal(await page.textContent("#remark"), `${turn.kind_title}. ${turn.reason}`);
  const starts = { answer: (game.turns[turn.number] ?? game.last).position, better: turn.position };
  for (const [name, start] of Object.entries(starts)) {
    const positions = [start, ...turn[name].map(({ position }) => position)];
    await page.keyboard.press(name[0]);
    for (const position of [...positions, positions.at(-1)]) {
      assert.equal((await shown(page)).position, position);
      await page.keyboard.press("ArrowRight");
    }
    await page.locator(`#${name} button`).first().click();
    const { position, arrows } = await shown(page);
    assert.deepEqual([position, arrows], [start, [name === "answer" ? "threat" : "better"]]);
    await page.click("#leave");
    await assertStep(page, game, turn.number - 1);
  }
}

async function checkFit(page) {
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth) <= screen.width);
    const board = await page.locator(".board:visible").first().boundingBox();
    assert.ok(board.height <= screen.height && board.width >= 240, JSON.stringify(board));
  }
}

async function checkSummary(page, { players, games }) {
  await page.locator("#names button").nth(1).click();
  const { name, advice, stages, worst } = players[1];
  assert.equal(await page.textContent("#name"), name);
  assert.equal(await page.textContent("#advice"), advice);
  const cells = await page.locator("#stages td:nth-child(3)").allTextContents();
  assert.deepEqual(cells.map(Number), stages.map(({ points }) => points));
  await checkFit(page);
  await page.locator(".worst").last().click();
  await page.waitForSelector("#game");
  await assertStep(page, games[worst.at(-1).index], worst.at(-1).turn - 1);
  await page.goBack();
  await page.locator("#games a").nth(1).click();
  await page.waitForSelector("#game");
  await page.keyboard.press("ArrowRight");
  await page.reload();
  await assertStep(page, games[1], 1);
  await page.click("#up");
  await page.waitForSelector("#summary");
}

const browser = await launchChromium();
try {
  const one = review("one", GAME);
  const page = await openPage(browser, one.url);
  for (const check of [checkNames, checkKeys, checkClicks, checkLines, checkFit])
    await check(page, one.data);

  const position = review("position", one.data.turns[0].position);
  await page.goto(position.url);
  await assertStep(page, position.data, 0);

  const shorter = GAME.replace(/(;[^;]*){3}$/, ")").replace("W+no_tzaars", "W+resign");
  const many = review("many", `${GAME}\n${shorter}`, "--game all");
  await page.goto(many.url);
  await checkSummary(page, many.data);
  assert.deepEqual(page.faults, []);
} finally {
  await browser.close();
}

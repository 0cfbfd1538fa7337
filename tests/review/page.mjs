// Uses the review's pages as a reader would. It writes them in the current folder.
import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { assertSound, press, texts } from "../support/reports.mjs";
import { DESKTOP, PHONE, launchChromium, openPage } from "../support/browser.mjs";

const PROGRAM = "$TZAAR_EMULATOR \"$TZAAR_BUILD/tzaar\"";
const NAMES = [
  `</script><img src=x onerror="document.body.remove()">${"long".repeat(50)}`,
  "<!--<script>&amp; {{script}} Wei\u00df",
];
const SCREENS = [
  { width: 320, height: 568 }, PHONE.viewport, { width: 740, height: 360 }, DESKTOP.viewport,
];

// Random turns, so full of mistakes.
const GAME = readFileSync(new URL("../record/frozen/games.sgf", import.meta.url), "utf8")
  .split("\n")[0].replace("engine-a", NAMES[0]).replace("engine-b", NAMES[1]);

function review(name, input, flags = "") {
  const command = `${PROGRAM} review - --nodes 100 --json -o ${name}.html ${flags}`;
  const data = JSON.parse(execSync(command, { input, stdio: "pipe" }));
  return { data, url: pathToFileURL(`${name}.html`).href };
}

/** Presses Ctrl-C once the first of very many games is done. */
async function interruptedReview(input) {
  const flags = "--game all --threads 1 --nodes 100 --json -o cut.html";
  const child = spawn("sh", ["-c", `exec ${PROGRAM} review - ${flags}`]);
  child.stdin.end(`${input}\n`.repeat(1000));
  child.stderr.once("data", () => child.kill("SIGINT"));
  return JSON.parse(await text(child.stdout));
}

const shown = (page) => page.$eval(".viewer tzaar-board", ({ position, shadowRoot }) => ({
  position,
  arrows: ["played", "better", "threat"].filter((kind) => shadowRoot.querySelector(`.${kind}`)),
  choices: [...document.querySelectorAll(".choice :is(code, b)")].map((part) => part.textContent),
}));

const figure = ({ proved, winrate }) =>
  `${Math.round(100 * winrate)}%${proved ? ` (a proved ${proved})` : ""}`;

async function assertStep(page, { turns, last, sides }, step) {
  const { number, colour, position, played, best, mark, before, after } = turns[step] ?? last;
  const offered = (mark || !played || sides[colour].costliest === number)
    && best !== played && best;
  assert.deepEqual(await shown(page), {
    position,
    arrows: [...played ? ["played"] : [], ...offered ? ["better"] : []],
    choices: [...played ? [played, figure(after)] : [], ...offered ? [best, figure(before)] : []],
  });
}

const markedSteps = ({ turns }) => turns.filter((turn) => turn.mark).map((turn) => turn.number - 1);

async function checkFindings(page, game) {
  assert.deepEqual(await texts(page, ".findings bdi"), NAMES);
  assert.equal(await page.locator("img, script").count(), 3);
  assert.equal(await page.textContent(".strength"), game.strength.text);
  assert.ok((await page.textContent(".chart title")).endsWith(`rated ${game.strength.rating}`));
  for (const [colour, { accuracy, advice, costliest }] of Object.entries(game.sides)) {
    const said = await page.textContent(`.findings.${colour}`);
    assert.ok(said.includes(`Accuracy ${accuracy}%`) && said.includes(advice), said);
    await page.click(`.findings.${colour} button`);
    await assertStep(page, game, costliest - 1);
  }
}

async function checkPlacing(page, { sides: { white: { placing } }, turns }) {
  const [{ turn, played, reason }] = placing.costliest;
  assert.equal(await page.textContent(".chart title"), "White's chance, with best play");
  assert.ok((await page.textContent(".findings.white")).includes(placing.text));
  await press(page, `${turn}. ${played}`);
  const { position, arrows } = await shown(page);
  assert.deepEqual([position, arrows], [turns[turn - 1].position, ["played", "better"]]);
  assert.equal(await page.textContent(".remark"), reason);
}

async function checkKeys(page, game) {
  const end = game.turns.length;
  const [first, second] = markedSteps(game);
  for (const [key, step] of [
    ["Home", 0],
    ["ArrowLeft", 0],
    ["ArrowRight", 1],
    ["End", end],
    ["ArrowRight", end],
    ["ArrowLeft", end - 1],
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
    ["[aria-label='To the start']", 0],
    ["[aria-label='Next turn']", 1],
    ["[data-point=i3]", 2],
    ["[data-point=a3]", 1],
    ["[aria-label='To the end']", end],
    ["[aria-label='Previous turn']", end - 1],
    [".turns button:nth-child(7)", 6],
    [".chart circle", first],
    ["text=Next mistake", second],
  ]) {
    await page.locator(selector).first().click({ force: true });
    await assertStep(page, game, step);
  }
}

async function checkLines(page, game) {
  const turn = game.turns.find(({ answer }) => answer.length > 1);
  await page.locator(".turns button").nth(turn.number - 1).click();
  assert.equal(await page.textContent(".remark"), `${turn.kind_title}. ${turn.reason}`);
  const starts = { answer: (game.turns[turn.number] ?? game.last).position, better: turn.position };
  for (const [name, start] of Object.entries(starts)) {
    const positions = [start, ...turn[name].map(({ position }) => position)];
    await page.keyboard.press(name[0]);
    for (const position of [...positions, positions.at(-1)]) {
      assert.equal((await shown(page)).position, position);
      await page.keyboard.press("ArrowRight");
    }
    await page.getByRole("group", { name }).getByRole("button").first().click();
    const { position, arrows } = await shown(page);
    assert.deepEqual([position, arrows], [start, [name === "answer" ? "threat" : "better"]]);
    await press(page, "Back to game");
    await assertStep(page, game, turn.number - 1);
  }
}

/** After a tap far down the list, the board, the reason and the buttons are all in view. */
async function checkFit(page, game) {
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await page.locator(".turns button").nth(markedSteps(game).at(-1)).click();
    const [board, remark, pane, steps] = await Promise.all(
      ["tzaar-board", ".remark", ".text", ".steps"]
        .map((part) => page.locator(part).boundingBox()));
    const isWithin = ({ y, height }, box) => y >= box.y && y + height <= box.y + box.height;
    const boxes = JSON.stringify({ screen, board, remark, pane, steps });
    assert.ok([board, pane, steps].every((box) => isWithin(box, { y: 0, ...screen })), boxes);
    assert.ok(isWithin(remark, pane) && board.width >= 220, boxes);
  }
  await assertSound(page);
}

async function checkSummary(page, { players, games }) {
  const { name, advice, stages, kinds, worst } = players[1];
  await page.locator("#names a").nth(1).click();
  await page.reload();
  assert.deepEqual(await texts(page, "#verdict h2, #advice"), [name, advice]);
  assert.deepEqual((await texts(page, "#stages small")).map(parseFloat),
    stages.map(({ points }) => points));
  await page.setViewportSize(SCREENS[0]);
  await assertSound(page);

  const follow = async (link, { index, turn }) => {
    await link.click();
    await page.waitForSelector("#game");
    await assertStep(page, games[index], turn - 1);
    await page.goBack();
  };
  await follow(page.locator("#worst a").last(), worst.at(-1));
  await page.locator("#kinds summary").first().click();
  const examples = page.locator("#kinds details").first().locator("a");
  assert.equal(await examples.count(), kinds[0].turns);
  await follow(examples.last(), kinds[0].examples.at(-1));
  await examples.first().waitFor();

  await page.locator("#games a").nth(1).click();
  await page.waitForSelector("#game");
  await page.keyboard.press("End");
  const own = markedSteps(games[1])
    .filter((step) => games[1][games[1].turns[step].colour] === name);
  assert.ok(own.length > 0 && own.length < markedSteps(games[1]).length);
  for (const step of [...own, own[0]]) {
    await press(page, "Next mistake");
    await assertStep(page, games[1], step);
  }
  await page.reload();
  await assertStep(page, games[1], own[0]);
  await page.click("#up");
  await page.waitForSelector("#summary");
  assert.equal(await page.textContent("#verdict h2"), name);
}

const browser = await launchChromium();
try {
  const one = review("one", GAME);
  const page = await openPage(browser, one.url);
  for (const check of [checkFindings, checkKeys, checkClicks, checkLines, checkFit])
    await check(page, one.data);

  const placements = `newgame tournament\n${"genmove white\ngenmove black\n".repeat(31)}printsgf`;
  const replies = execSync(`${PROGRAM} --level 1`, { input: placements, encoding: "utf8" });
  const placed = review("placed", replies.slice(replies.indexOf("(;")), "--rating best");
  await page.goto(placed.url);
  await checkPlacing(page, placed.data);

  const position = review("position", one.data.turns[0].position);
  await page.goto(position.url);
  await assertStep(page, position.data, 0);

  const shorter = GAME.replace(/(;[^;]*){3}$/, ")").replace("W+no_tzaars", "W+resign");
  const many = review("many", `${GAME}\n${shorter}`, "--game all");
  await page.goto(many.url);
  await checkSummary(page, many.data);

  const { unreviewed } = await interruptedReview(GAME);
  await page.goto(pathToFileURL("cut.html").href);
  assert.match(await page.textContent(".notice"), RegExp(`early, ${unreviewed}.games short`));
  assert.deepEqual(page.faults, []);
} finally {
  await browser.close();
}

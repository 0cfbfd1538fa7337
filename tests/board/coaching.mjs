// What helps a player to improve: whose chances are shown, puzzles, the rating and what to work on.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { eventually } from "./driver.mjs";
import { boardTest, THROWN } from "./harness.mjs";

const PUZZLES = `${readFileSync(new URL("../../src/js/board/puzzles.jsonl", import.meta.url))}`
  .trim().split("\n").map((line) => JSON.parse(line));

const ratings = async (board) =>
  (await board.text("#status")).match(/rating went from (\d+) to (\d+)/).slice(1).map(Number);

/** The puzzle on the board, as the page was given it. */
async function openPuzzle(board) {
  await board.says(/Win in \d turns/);
  const { puzzle } = await board.view();
  return PUZZLES.find(({ position }) => position === puzzle);
}

async function setPuzzle(board, position) {
  await board.page.evaluate((puzzle) => {
    const view = JSON.parse(sessionStorage["tzaar.view"]);
    sessionStorage["tzaar.view"] = JSON.stringify({ ...view, mode: "puzzle", puzzle });
    Storage.prototype.setItem = () => {};
  }, position);
  await board.reload();
}

boardTest("the chances are the players' own, or those of a chosen strength", async (board) => {
  await board.newGame({ level: "any", rating: 925 });
  await board.says(/Rating 925/, ".far");
  await board.press("Study");
  const whiteChance = async () => Number((await board.text("#chance")).match(/White (\d+)%/)[1]);
  await board.says(/^These players \(925\)/, "#strength option:checked");
  assert.ok(await eventually(whiteChance) > 35);
  await board.page.getByLabel("Chances for").selectOption("Best play");
  await eventually(async () => assert.ok(await whiteChance() < 25));

  await board.open(THROWN);
  await board.press("Review the game");
  await board.says(/White: accuracy \d+%.*Costliest: turn 1/s, "#findings");
  await board.page.getByLabel("Chances for").selectOption("level 3");
  await board.says(/level 3/, "#findings small");
});

boardTest("a puzzle is solved against the engine, and raises the rating", async (board) => {
  await board.press("Puzzles");
  const { solution } = await openPuzzle(board);
  const drawn = () => board.page.locator("#board").evaluate(({ arrows }) => arrows[0]?.turn);
  for (const [index, turn] of solution.entries())
    await (index % 2 ? board.shows(drawn, turn) : board.type(turn));
  await board.says(/Solved!/);
  const [before, after] = await ratings(board);
  assert.ok(after > before);
  await board.press("Next puzzle");
  assert.notDeepEqual((await openPuzzle(board)).solution, solution);
  assert.deepEqual(await board.storedGames(), {});
});

boardTest("another winning turn is right too, and a wrong one is refuted", async (board) => {
  const { position, solution, alternatives } = PUZZLES.find((one) => one.alternatives.length);
  await setPuzzle(board, position);
  const winners = [solution[0], ...alternatives].join(" ");
  await board.type((await board.actions()).find((one) => !winners.includes(one)));
  await board.press("Pass");
  await board.says(/Not quite/);
  await board.press("Try again");
  await board.type(alternatives[0]);
  await board.says(/Right! Go on/);
  await board.menu("My progress");
  assert.ok(Number((await board.text("#rating b"))) < 800);
});

boardTest("a loss moves the rating, is explained, and says what to work on", async (board) => {
  await board.newGame({ start: "balanced", level: 3 });
  while (await board.awaitTurn()) await board.playAny((actions) => actions.at(-1));
  const [before, after] = await ratings(board);
  assert.ok(after < before);
  await board.press("Review");
  await board.says(/Your chance went from \d+%/);
  await board.says(/You: accuracy \d+%; \d+\s\w+/, "#findings");
  await board.press("Play");
  await board.press(`Play rating ${after}`);
  await board.says(new RegExp(`Rating ${after}`), ".far");
  await board.menu("My progress");
  await board.says(new RegExp(`rating is ${after}.*In 1\\sreviewed game`, "s"), "#progress-dialog");
  await board.page.locator("#advice .kind button").first().click();
  await board.says(/Your chance went from \d+%/);
});

boardTest("a game with a hint is not rated, and can be reviewed later", async (board) => {
  await board.newGame({ level: 4 });
  await board.press("Hint");
  await board.play("a5-a4");
  await board.says(/Your turn.*Black captured/s);
  await board.press("Resign");
  await board.press("Yes, resign");
  await board.says(/not rated/);
  await board.menu("My progress");
  await board.press(/^Review 1\sgame more/);
  await board.says(/to get a rating.*In 1\sreviewed game/s, "#progress-dialog");
});

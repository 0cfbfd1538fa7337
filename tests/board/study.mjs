// Analysis, variations, the review and its puzzles, and setting up a position.
import assert from "node:assert/strict";
import { boardTest, DUEL, THROWN } from "./harness.mjs";

const setHidden = (page, value) => page.evaluate((value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}, value);

boardTest("analysis gives chances, arrows and lines that can be entered", async (board) => {
  await board.newGame();
  await board.press("Study");
  await board.shows(() => board.page.locator("#lines .line").count(), 3);
  await board.says(/White \d+%\s+Black \d+%/, "#chance");
  await board.hasArrows("better", 1);
  await board.hasArrows("other", 2);
  await board.page.locator("#lines button:nth-of-type(2)").first().click();
  await board.says(/^2/, "#turns [aria-current=true]");
  assert.deepEqual(await board.turns(), []);
  await board.page.getByRole("switch", { name: "Analysis" }).click();
  await board.hasArrows("better", 0);
});

boardTest("analysis is of the position on the board, and rests in a hidden tab", async (board) => {
  await board.open(THROWN);
  await board.press("To the start");
  await board.says(/Proved: White can win/);
  await setHidden(board.page, true);
  await board.press("Next turn");
  await board.says(/Black's turn/);
  await board.page.waitForTimeout(500);
  assert.equal(await board.text("#lines"), "");
  await board.hasArrows("better", 0);
  await setHidden(board.page, false);
  await board.says(/Proved: Black can win/);
});

boardTest("variations are stepped through, annotated, promoted and deleted", async (board) => {
  const { keyboard } = board.page;
  const isAt = (turn) => board.says(new RegExp(`${turn}$`), "#turns [aria-current=true]");
  await board.open(THROWN);
  await keyboard.press("Home");
  await board.play("a1-a2");
  await board.shows(() => board.variations(), ["a1-a2"]);
  await keyboard.press("ArrowUp");
  await isAt("i3-i4,pass");
  await keyboard.press("End");
  await isAt("a2-a1");
  await keyboard.press("ArrowLeft");
  await keyboard.press("ArrowDown");
  await isAt("a1-a2");
  await board.page.getByLabel("Comment").fill("the #1 turn, 100%25\nsure");
  await board.says(/the #1 turn, 100%25\nsure/, "#turns");
  await board.press("Make main line");
  await board.hasTurns("a1-a2");
  await board.press(/i3-i4,pass$/);
  await isAt("i3-i4,pass");
  await keyboard.press("Delete");
  await board.shows(() => board.variations(), []);
  await board.press("Bring back the line");
  await board.shows(() => board.variations(), ["i3-i4,pass", "a2-a1"]);
});

boardTest("a turn tried after a resignation leaves the result", async (board) => {
  await board.open(`(;GM[Tzaar]RE[W+resign]SU[${DUEL}];W[i3-i4,pass])`);
  await board.play("a2-a1");
  await board.shows(() => board.variations(), ["a2-a1"]);
  await board.page.reload();
  await board.says(/White won: Black resigned/, "#turns");
  await board.hasTurns("i3-i4,pass");
});

boardTest("a result returns with its line", async (board) => {
  await board.open(`(;GM[Tzaar]RE[W+resign]SU[${DUEL}](;W[i3-i4,pass])(;W[i3-i4,i4-i5]))`);
  for (const turn of ["i3-i4,i4-i5", "i3-i4,pass"]) {
    await board.press(new RegExp(`${turn}$`));
    await board.press("Make main line");
    await board.hasTurns(turn);
    await board.reload();
  }
  await board.says(/White won: Black resigned/, "#turns");
});

boardTest("the review marks a turn, says why, and outlasts a reload", async (board) => {
  await board.open(THROWN);
  await board.press("Review the game");
  await board.says(/White: .*1\swin thrown away.*Black: .*no turn is marked/s, "#findings");
  await board.page.reload();
  await board.press("Next mistake");
  await board.says(/win thrown away.*a proved win.*a proved loss\)\. \S/s);
  await board.says(/Better was a1-a2/);
  await board.hasArrows("threat", 1);
  await board.press("Threats");
  await board.says(/win thrown away.*threatens/s);
  await board.says(/#\?\?/, "#turns");
  assert.equal(await board.page.locator("#graph circle").count(), 1);
  await board.page.locator("#findings .line", { hasText: "Better" }).getByRole("button").click();
  await board.says(/White wins/);
  await board.page.locator("#graph").click({ position: { x: 4, y: 20 } });
  await board.shows(async () => (await board.stacks()).length, 8);
});

boardTest("Try again judges each try, and leaves the record alone", async (board) => {
  await board.open(THROWN);
  await board.press("Review the game");
  await board.press("Try again as White");
  await board.play("i3-i4", "pass");
  await board.says(/Not quite.*what was played/s);
  await board.press("Try again");
  await board.play("i3-i4", "i1-i4");
  await board.says(/Not quite.*loses by force/s);
  await board.press("Try again");
  await board.play("i3-i4", "i4-i5");
  await board.says(/Well found.*wins by force/s);
  await board.press("Next");
  await board.says(/You solved 1 of 1/);
  await board.press("Back to the review");
  await board.hasTurns("i3-i4,pass", "a2-a1");
  assert.deepEqual(await board.variations(), []);
});

boardTest("a position is set up by hand, with the cause while it is illegal", async (board) => {
  await board.newGame();
  await board.menu("Set up a position");
  await board.press("white Tzaar");
  await board.tap("a1");
  await board.says(/Not legal yet: White shows 7 Tzaars/);
  await board.press("Empty board");
  await board.says(/both sides lack a type/i);
  assert.ok(await board.button("Study it").isDisabled());
  const pieces = { "white Tzaar": "a1 a1", "white Tzarra": "c1", "white Tott": "e1 e2",
    "black Tzaar": "a3", "black Tzarra": "g1", "black Tott": "i1", Remove: "e2" };
  for (const [piece, points] of Object.entries(pieces)) {
    await board.press(piece);
    for (const point of points.split(" ")) await board.tap(point);
  }
  await board.point("i1").dragTo(board.point("i5"));
  const position = "2Z.z../....../R....../......../T......./......../r....../....../....t w 1";
  await board.shows(() => board.page.getByLabel("Position as text").inputValue(), position);
  await board.page.reload();
  await board.press("Study");
  await board.menu("Set up a position");
  await board.press("Empty board");
  await board.press("Undo");
  await board.press("Study it");
  await board.says(/Proved: White can win/);
  assert.equal((await board.stacks())[0], "a1, white Tzaar, height 2");
});

boardTest("the editor obeys Height, and studies no text that is invalid", async (board) => {
  await board.open(DUEL);
  await board.menu("Set up a position");
  await board.press("white Tzaar");
  for (const height of [4, 1]) {
    await board.page.getByLabel("Height", { exact: true }).fill(`${height}`);
    await board.tap("a1");
    await board.shows(async () => (await board.stacks())[0], `a1, white Tzaar, height ${height}`);
  }
  await board.page.getByLabel("Position as text").fill("Zz/nonsense");
  await board.says(/Not legal yet/);
  assert.ok(await board.button("Study it").isDisabled());
});

// What a player has at hand during a game.
import assert from "node:assert/strict";
import { eventually } from "./driver.mjs";
import { boardTest, DUEL } from "./harness.mjs";

boardTest("two people play, and take back half a turn or a whole one", async (board) => {
  await board.newGame({ players: "people" });
  await board.says(/White's turn/);
  await board.play("a5-a4", "a3-a4");
  await board.says(/^2 Capture or stack$/, "#due [aria-current]");
  await board.tap("a2");
  await board.shows(() => board.marked("stacking"), ["a1", "a4", "b2", "b3"]);
  await board.press("Take back");
  await board.hasTurns("a5-a4");
  await board.play("a3-a4", "a2-a1");
  await board.says(/White's turn.*Black captured a Tott on a4, then stacked a2 on a1/s);
  assert.ok((await board.stacks()).includes("a1, black Tott, height 2"));
  await board.says(/6\sTzaars\s9\sTzarras\s13\sTotts/, ".far");
  await board.hasArrows("played", 2);
  await board.shows(() => board.page.locator("#board .stack").count(), 57);
  await board.press("Take back");
  await board.hasTurns("a5-a4");
});

boardTest("every kind of wrong move says why", async (board) => {
  await board.newGame();
  await board.tap("a1");
  await board.says(/That stack is black/);
  await board.tap("c7");
  await board.says(/c7 has nothing to capture/);
  assert.ok((await board.marked("ringed")).includes("a5"));
  board.input = "drag";
  await board.play("a5-b6");
  await board.says(/first action must capture/);
  await board.page.getByLabel("Type a turn").fill("a5-c3 # and so on");
  await board.page.keyboard.press("Enter");
  await board.says(/./, "#message .fault");
  await board.hasTurns();
  await board.page.keyboard.press("Escape");
  await board.page.keyboard.press("x");
  await board.says(/attacks \d+\sstacks/);
});

boardTest("threats, a hint and a win, and then another game", async (board) => {
  await board.playFrom(DUEL, {});
  await board.says(/You have only 1 Tzaar left/);
  assert.equal(await board.page.locator(".near .last").count(), 2);
  await board.press("Threats");
  await board.says(/Black threatens to win with/);
  assert.deepEqual(await board.marked("attacked"), ["a1", "i3"]);
  await board.press("Hint");
  await board.says(/Hint: capture a/);
  await board.play("a1-a2");
  await board.says(/You win!.*Black has no Tzaars left.*Review/s);
  await board.tap("c3");
  await board.says(/Black has no Tzaars left.*The game is over/s);
  await board.press("Play again");
  await board.says(/Your turn/);
  await board.hasTurns();
});

boardTest("resigning is asked twice, and can be taken back", async (board) => {
  await board.press("Resign");
  await board.press("No");
  await board.press("Resign");
  await board.press("Yes, resign");
  await board.says(/Black wins.*White resigned/s);
  assert.equal(Object.keys(await board.storedGames()).length, 1);
  await board.page.keyboard.press("u");
  await board.press("Yes, take it back");
  await board.says(/Your turn/);
  await board.press("Bring back the result");
  await board.says(/White resigned/);
});

boardTest("either of two people can resign", async (board) => {
  await board.newGame({ players: "people" });
  await board.press("Resign");
  await board.press("Black resigns");
  await board.says(/White wins.*Black resigned/s);
});

boardTest("a clock gains its increment, and loses the game when it runs out", async (board) => {
  await board.newGame({ players: "people", clock: "on", minutes: 0.05, increment: 60 });
  await board.says(/0:03\.0/, ".near");
  await board.play("a5-a4");
  await board.press("Resign");
  await board.says(/White wins.*Black ran out of time/s);
  assert.deepEqual(await board.clocks(), ["1:03", "0:00.0"]);
  assert.equal(await board.page.locator("dialog[open]").count(), 0);
  await board.press("Take back");
  await board.press("Yes, take it back");
  await board.says(/0:0[12]\.\d/, ".far");
});

boardTest("the clocks go back with a turn, and stand while nobody can move", async (board) => {
  await board.newGame({ players: "people", clock: "on", minutes: 5, increment: 60 });
  await board.play("a5-a4", "a3-a4", "pass");
  await board.hasTurns("a5-a4", "a3-a4,pass");
  await board.press("Take back");
  await board.hasTurns("a5-a4");
  await board.says(/4:5\d/, ".far");
  for (const [leave, back] of [["Previous turn", "Back to the game"], ["New game", "Close"]]) {
    await board.press(leave);
    await board.button(back).waitFor();
    const before = await board.clocks();
    await board.page.waitForTimeout(1300);
    assert.deepEqual(await board.clocks(), before);
    await board.press(back);
    await eventually(async () => assert.notDeepEqual(await board.clocks(), before));
  }
  await board.press("Take back");
  await board.shows(() => board.clocks(), ["5:00", "5:00"]);
});

boardTest("a long search is cut short by Move now, and dropped by Take back", async (board) => {
  await board.newGame({ level: 10, start: "random", clock: "on", minutes: 180, increment: 180 });
  await board.says(/180:00/, ".near");
  const open = async () => {
    const [from] = await board.marked("movable");
    await board.tap(from);
    await board.shows(() => board.marked("selected"), [from]);
    await board.tap((await board.marked("capture"))[0]);
    await board.says(/Black is thinking/);
  };
  await open();
  await board.press("Take back");
  await board.says(/Your turn/);
  await board.hasTurns();
  await open();
  await board.press("Move now");
  await board.says(/Your turn.*Black captured/s);
});

boardTest("as Black the board is turned, and the computer's openings vary", async (board) => {
  const openings = new Set();
  for (let games = 0; games < 12 && openings.size < 2; games++) {
    await board.newGame({ colour: "black", level: 1 });
    await board.says(/Your turn/);
    openings.add((await board.turns())[0]);
  }
  assert.equal(openings.size, 2);
  await board.says(/You/, ".near");
  const [e1, e9] = await Promise.all(["e1", "e9"].map((name) => board.point(name).boundingBox()));
  assert.ok(e1.y < e9.y);
});

boardTest("looking back, and trying turns in Study, leave the game as it was", async (board) => {
  await board.newGame({ players: "people" });
  await board.says(/White's turn/);
  await board.play("a5-a4");
  await board.press("Previous turn");
  await board.tap("a5");
  await board.says(/earlier position/);
  await board.press("Back to the game");
  await board.press("Study");
  await board.play("a3-a4", "pass", "b1-b2", "pass");
  await board.shows(() => board.variations(), ["a3-a4,pass", "b1-b2,pass"]);
  await board.press("Play");
  await board.says(/Black's turn/);
  await board.hasTurns("a5-a4");
  await board.play("a3-a4", "pass");
  await board.hasTurns("a5-a4", "a3-a4,pass");
  assert.deepEqual(await board.variations(), ["b1-b2,pass"]);
});

boardTest("two levels play each other to the end, and can be paused", async (board) => {
  await board.newGame({ players: "watch", white: 1, black: 4 });
  await board.press("Pause");
  await board.says(/Paused/);
  await board.press("Pause");
  await eventually(async () => {
    await board.page.keyboard.press("m");
    assert.match(await board.text("#headline"), /wins/);
  });
});

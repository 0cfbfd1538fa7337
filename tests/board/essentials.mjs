// A short pass over the whole page, quick enough for every build.
import assert from "node:assert/strict";
import { boardTest, THROWN } from "./harness.mjs";

boardTest("a newcomer plays at once, is answered, and keeps the game", async (board) => {
  await board.says(/Your turn/);
  assert.ok((await board.stacks()).length < 60, "the first start is a balanced one");
  await board.newGame({ level: 1 });
  await board.says(/Your turn.*Open with one capture/s);
  await board.tap("a5");
  await board.shows(() => board.marked("capture"), ["a4"]);
  await board.tap("e9");
  await board.says(/a5 cannot jump over b6/);
  await board.tap("a4");
  await board.says(/Your turn.*Black captured a/s);
  const turns = await board.turns();
  assert.deepEqual([turns.length, turns[0]], [2, "a5-a4"]);

  await board.page.reload();
  await board.hasTurns(...turns);
  await board.press("Take back");
  await board.hasTurns();
  assert.equal((await board.stacks()).length, 60);
});

boardTest("a record is analysed, reviewed and tried again", async (board) => {
  await board.open(THROWN);
  await board.says(/Black wins.*White has no Tzaars/s);
  await board.press("To the start");
  await board.says(/Proved: White can win/);
  await board.press("Review the game");
  await board.press("Try again as White");
  await board.says(/Find a better turn/);
  await board.play("a1-a2");
  await board.says(/Well found/);
});

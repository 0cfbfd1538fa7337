// A whole game against the computer from each start, each with another kind of input.
import assert from "node:assert/strict";
import { PHONE } from "../support/browser.mjs";
import { eventually } from "./driver.mjs";
import { boardTest } from "./harness.mjs";

/** Takes the first thing that the page offers. */
async function act(board) {
  const [task = "place"] = await board.page.locator("#due [aria-current]").allTextContents();
  if (task === "place") return board.tap((await board.marked("free"))[0]);
  if (task.startsWith("2") && (await board.turns()).length % 4 === 1) return board.play("pass");
  const [from] = await board.marked("movable");
  if (!from) return board.play("pass");
  await board.tap(from);
  await board.shows(() => board.marked("selected"), [from]);
  const [to] = [...await board.marked("capture"), ...await board.marked("stacking")];
  return board.input === "drag" ? board.play(`${from}-${to}`) : board.tap(to);
}

async function playToTheEnd(board, start) {
  await board.newGame({ start, level: 1 });
  await board.says(start === "tournament" ? /Choose a piece/ : /Open with one capture/);
  while (await board.awaitTurn()) {
    const before = await board.turns();
    await act(board);
    await eventually(async () => assert.notDeepEqual(await board.turns(), before));
  }
  await board.says(/has no (Tzaars|Tzarras|Totts) left|cannot capture/);
  assert.ok((await board.turns()).length > (start === "tournament" ? 62 : 2));
}

boardTest("the fixed start by keyboard alone", (board) =>
  playToTheEnd(Object.assign(board, { input: "keys" }), "fixed"));

boardTest("a random start by dragging", (board) =>
  playToTheEnd(Object.assign(board, { input: "drag" }), "random"));

boardTest("the tournament start on a phone", (board) => playToTheEnd(board, "tournament"), PHONE);

boardTest("a finger drags a stack", async (board) => {
  await board.newGame();
  const touch = await board.page.context().newCDPSession(board.page);
  for (const [type, name] of [["touchStart", "a5"], ["touchMove", "b5"], ["touchMove", "a4"]]) {
    const { x, y } = await board.point(name).boundingBox();
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x + 20, y: y + 20 }] });
  }
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await board.shows(async () => (await board.turns())[0], "a5-a4");
}, PHONE);

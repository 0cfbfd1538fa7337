// Every screen, in light and dark, on a phone and a desktop: names, contrast, and that it fits.
import assert from "node:assert/strict";
import { DESKTOP, PHONE, requireTool } from "../support/browser.mjs";
import { boardTest, THROWN } from "./harness.mjs";

async function inspect({ page }) {
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(() => window.axe.run());
    const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    assert.deepEqual(faults, []);
  }
  assert.equal(await page.evaluate(() => document.body.scrollWidth), page.viewportSize().width);
}

async function inspectDialog(board) {
  await inspect(board);
  const dialog = board.page.locator("dialog[open]");
  const unseen = (box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight];
  assert.deepEqual(await dialog.evaluate(unseen), [0, 0]);
  await board.press("Close");
}

async function inspectAll(board) {
  await board.page.evaluate(requireTool("axe-core").source);
  await inspect(board);
  await board.press("New game");
  await inspectDialog(board);
  await board.open(THROWN);
  await board.press("Review the game");
  await board.press("Next mistake");
  await board.says(/Proved/);
  await inspect(board);
  for (const name of ["Rules", "My games", "Open", "Save or share"]) {
    await board.menu(name);
    await inspectDialog(board);
  }
  await board.menu("Set up a position");
  await board.says(/Set up/);
  await inspect(board);
}

boardTest("every screen is accessible on a desktop", inspectAll, DESKTOP);
boardTest("every screen is accessible, and fits, at 360 pixels", inspectAll, PHONE);

// Every screen, in light and dark, on a phone and a desktop: names, contrast, and that it fits.
import assert from "node:assert/strict";
import { DESKTOP, PHONE, requireTool } from "../support/browser.mjs";
import { boardTest, THROWN } from "./harness.mjs";

const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };

/** Runs in the page. A board's points are as large as its width allows, and are not counted. */
const smallTargets = () => [...document.querySelectorAll("button, input, select, textarea")]
  .filter((target) => {
    const { width, height } = target.getBoundingClientRect();
    return width && Math.min(width, height) < 43.5;
  }).map(({ outerHTML }) => outerHTML);

/** Runs in the page, and names what is not in sight when it is scrolled to either end. */
const outOfSight = () => [0, 1e4].flatMap((top) => {
  scrollTo(0, top);
  return ["board", "message"].filter((id) => {
    const box = document.getElementById(id).getBoundingClientRect();
    return box.top < 0 || box.bottom > innerHeight;
  });
});

async function inspect({ page, input }) {
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await page.evaluate(() => scrollTo(0, 0));
    const { violations } = await page.evaluate(() => window.axe.run());
    const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    assert.deepEqual(faults, []);
  }
  assert.equal(await page.evaluate(() => document.body.scrollWidth), page.viewportSize().width);
  assert.deepEqual(await page.evaluate(outOfSight), []);
  if (input === "touch") assert.deepEqual(await page.evaluate(smallTargets), []);
}

async function inspectDialog(board) {
  const dialog = board.page.locator("dialog[open]");
  await dialog.waitFor();
  await inspect(board);
  assert.equal(await dialog.evaluate((box) => box.scrollWidth - box.clientWidth), 0);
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
  for (const name of ["Rules", "My games", "My progress", "Open", "Save or share"]) {
    await board.menu(name);
    await inspectDialog(board);
  }
  await board.press("Puzzles");
  await board.says(/Win in/);
  await inspect(board);
  await board.menu("Set up a position");
  await board.says(/Set up/);
  await inspect(board);
}

boardTest("every screen is accessible on a desktop", inspectAll, DESKTOP);
boardTest("every screen is accessible, and fits, at 320 pixels", inspectAll, SMALL_PHONE);

boardTest("with large text, nothing is wider than the screen", async ({ page }) => {
  await page.evaluate(() => {
    const sizes = [...document.querySelectorAll("body *")]
      .map((element) => [element, parseFloat(getComputedStyle(element).fontSize)]);
    for (const [element, size] of sizes) element.style.fontSize = `${1.6 * size}px`;
  });
  assert.equal(await page.evaluate(() => document.body.scrollWidth), 320);
}, SMALL_PHONE);

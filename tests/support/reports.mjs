// What the tests of the review's and the match's pages share.
import assert from "node:assert/strict";
import { requireTool } from "./browser.mjs";

export const texts = (page, selector) => page.locator(selector).allTextContents();

export const press = (page, name) => page.getByRole("button", { name }).click();

/** The pieces on the viewer's board, as a position writes them. */
export const shownBoard = async (page) =>
  boardOf(await page.$eval(".viewer tzaar-board", ({ position }) => position));

export const boardOf = (position) => position.split(" ")[0];

/** Nothing is wider than the screen, and axe finds no fault, in light and in dark. */
export async function assertSound(page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= page.viewportSize().width, `${width} pixels wide`);
  await page.evaluate(requireTool("axe-core").source);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
    const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    assert.deepEqual(faults, []);
  }
}

// One Chromium and one way of starting for a file of tests, and a new profile for each test.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESKTOP, launchChromium, openPage } from "../support/browser.mjs";
import { Board } from "./driver.mjs";
import { startChosenWay } from "./ways.mjs";

export { DUEL, THROWN } from "./games.mjs";

const browser = await launchChromium();
export const way = await startChosenWay();

after(async () => {
  await browser.close();
  assert.equal(await way.stop(), 0);
});

export async function withBoard(url, options, use) {
  const page = await openPage(browser, url, options);
  try {
    await page.locator("#status").waitFor();
    await use(Object.assign(new Board(page), { input: options.hasTouch ? "touch" : "mouse" }));
    assert.deepEqual(page.faults, []);
  } finally {
    await page.context().close();
  }
}

export function boardTest(name, use, options = DESKTOP) {
  const start = process.env.TZAAR_PAGE ? "tzaar.html" : "tzaar web";
  test(`${start}: ${name}`, () => withBoard(way.url, options, use));
}

// Reads the pages that test_page.sh has written in the current folder.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { DESKTOP, PHONE, launchChromium, openPage } from "../support/browser.mjs";

const read = (file) => readFileSync(file, "utf8");
const texts = (page, selector) => page.locator(selector).allTextContents();
const position = (page) => page.locator("#board svg").getAttribute("data-position");
const browser = await launchChromium();

async function visit(name, screen, use) {
  const page = await openPage(browser, pathToFileURL(`${name}.html`).href, screen);
  await use(page);
  assert.deepEqual(page.faults, []);
  await page.context().close();
}

async function assertFits(page, { viewport }) {
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth) <= viewport.width);
}

await visit("duel", PHONE, async (page) => {
  const { engines, sprt, games } = JSON.parse(read("duel.json"));
  assert.equal(await page.title(), "<i>Cup</i> & co");
  assert.deepEqual(await texts(page, "#standings bdi"), engines.map(({ name }) => name));
  assert.equal(await page.locator("img, #title i, #forfeits b").count(), 0);
  const [{ elo, elo_error: error, wins, losses }] = engines;
  const [figure] = await texts(page, "#standings td:nth-child(2)");
  assert.ok(figure.includes(`${Math.round(elo)} ±${Math.round(error)}`));
  assert.equal(await page.locator("#standings .range").count(), 2);
  assert.ok((await texts(page, "#cross td"))[2].startsWith(`${wins}–${losses}`));
  assert.ok((await page.textContent("#pairs")).includes(Math.abs(sprt.llr).toFixed(2)));
  assert.match(await page.textContent("#forfeits"), /played "<b>x"/);
  assert.equal(await page.locator(".games a").count(), games);
  await assertFits(page, PHONE);

  // The first engine is White in game 1, and scores are White's.
  await page.click("a[href=\"#game=1\"]");
  await page.waitForSelector("#game");
  assert.equal(await position(page), read("duel.sgf").match(/SU\[(.*?)\]/)[1]);
  await page.click("#next");
  assert.deepEqual(await texts(page, ".engine b"), ["+70", "White wins in 4"]);
  assert.match(await page.textContent("#white small"), /s · depth 3 · 1,234 nodes$/);
  assert.equal(await page.locator("#scores :is(.white, .black)").count(), 2);
  await page.keyboard.press("End");
  await page.reload();
  assert.equal(await position(page), read("ends.txt").split("\n")[0]);
  await assertFits(page, PHONE);
  await page.click("#up");
  await page.click("a[href=\"#game=2\"]");
  await page.waitForSelector("#game");
  await page.click("#turns button:nth-child(2)");
  assert.deepEqual(await texts(page, ".engine b"), ["Black wins in 4", "−70"]);
});

await visit("long", DESKTOP, async (page) => {
  assert.equal(await page.textContent("#held"),
    "Of 600 games, this page holds the latest 200, and the 1 forfeited last.");
  assert.equal(await page.locator("#played a").first().getAttribute("href"), "#game=600");
  assert.equal(await page.locator("#forfeits a").getAttribute("href"), "#game=1");
  const points = (await page.getAttribute("#path .llr", "d")).split("L");
  assert.ok(points.length > 128 && points.length < 260 && points.at(-1).startsWith("1 "));
});

await visit("pool", DESKTOP, async (page) => {
  const figures = await texts(page, "#standings td:nth-child(2)");
  assert.deepEqual([figures[0], figures[2], figures[3]], ["+1000 ±0", "–", "–"]);
  assert.ok(await page.isHidden("#test"));
});

await visit("live", DESKTOP, async (page) => {
  await page.clock.install();
  await page.reload();
  while (!read("live.html").includes("\"games\":2,")) await sleep(50);
  await Promise.all([page.waitForEvent("load"), page.clock.fastForward(10_000)]);
  assert.match(await page.textContent("#facts"), /^2 of 10 games/);
  assert.equal(await page.textContent("#state"), "In play");
});

await browser.close();

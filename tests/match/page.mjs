// Reads the pages that test_page.sh has written in the current folder.
import assert from "node:assert/strict";
import { once } from "node:events";
import { copyFileSync, existsSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import { assertSound, boardOf, press, shownBoard, texts } from "../support/reports.mjs";
import { DESKTOP, launchChromium, openPage, PHONE } from "../support/browser.mjs";
import { eventually } from "../support/webdriver.mjs";

const read = (file) => readFileSync(file, "utf8");
const browser = await launchChromium();

async function visit(name, screen, use) {
  const page = await openPage(browser, new URL(name, pathToFileURL("./")).href, screen);
  await use(page);
  assert.deepEqual(page.faults, []);
  await page.context().close();
}

/** Lets time pass until the page says this. */
const comesToSay = (page, selector, pattern) => eventually(async () => {
  await page.clock.fastForward(4_000);
  assert.match(await page.textContent(selector), pattern);
});

await visit("duel.html", PHONE, async (page) => {
  const { engines, sprt, games } = JSON.parse(read("duel.json"));
  assert.equal(await page.title(), "<i>Cup</i> & co");
  assert.deepEqual(await texts(page, "#standings bdi"), engines.map(({ name }) => name));
  assert.equal(await page.locator("img, h1 i, #forfeits b").count(), 0);
  const [{ name, elo, elo_error: error, wins, losses }, other] = engines;
  assert.equal(await page.textContent("#verdict"),
    `${name} is ahead of ${other.name} by ${wins} to ${losses}, `
    + "but the pairs of games are too few, or too alike, to say how sure that is.");
  assert.deepEqual(await texts(page, "#standings td:nth-child(2)"),
    [`+${Math.round(elo)} ±${Math.round(error)}*`, "0"]);
  assert.equal(await page.textContent("#state"), "Finished");
  assert.ok((await page.textContent("#test")).includes(Math.abs(sprt.llr).toFixed(2)));
  assert.match(await page.textContent("#forfeits"), /played "<b>x"/);
  assert.equal(await page.locator(".games a").count(), games);
  await assertSound(page);

  // The first engine is White in game 1, and scores are White's.
  await page.click("a[href=\"#game=1\"]");
  await press(page, "Next turn");
  assert.deepEqual(await texts(page, ".search b"), ["+70", "White wins in 4"]);
  assert.match(await page.textContent(".search.white small"), /s · depth 3 · 1,234\snodes$/);
  assert.equal(await page.locator(".chart :is(.white, .black)").count(), 2);
  await page.keyboard.press("Home");
  assert.equal(await shownBoard(page), boardOf(read("duel.sgf").match(/SU\[(.*?)\]/)[1]));
  await page.keyboard.press("End");
  await page.reload();
  assert.equal(await shownBoard(page), boardOf(read("ends.txt")));
  await assertSound(page);
  await page.click("#up");
  await page.click("a[href=\"#game=2\"]");
  await page.click(".turns button:nth-child(2)");
  assert.deepEqual(await texts(page, ".search b"), ["Black wins in 4", "−70"]);
});

await visit("long.html", DESKTOP, async (page) => {
  assert.equal(await page.textContent("#verdict"),
    "b is ahead of a by 599 to 1, and it is over 99% likely to be the stronger.");
  assert.equal(await page.textContent("#played .note"),
    "This page holds only 200 of the latest games, and 1 forfeited.");
  assert.equal(await page.locator("#played a").first().getAttribute("href"), "#game=600");
  assert.equal(await page.locator("#forfeits a").getAttribute("href"), "#game=1");
  const points = (await page.getAttribute("#path .llr", "points")).split(" ");
  assert.ok(points.length > 128 && points.length < 260 && points.at(-1).startsWith("1,"));
  assert.equal(await page.textContent("#state"), "From records");
  await page.goto(`${page.url()}#game=7`);
  assert.match(await page.textContent(".notice"), /^Game 7 is no longer on this page/);
  await page.goto(pathToFileURL("gap.html").href);
  assert.equal(await page.textContent("#state"), "Unfinished");
  assert.match(await page.textContent("#facts"), /^5 of at least 6\sgames/);
});

await visit("pool.html", DESKTOP, async (page) => {
  const figures = await texts(page, "#standings td:nth-child(2)");
  assert.deepEqual([figures[0], figures[2], figures[3]], ["+1000", "–", "–"]);
  assert.match(await page.textContent("#verdict"), /^b is ahead of a by \d+ Elo, and clearly so/);
  assert.ok((await texts(page, "#cross td"))[2].startsWith("599–1"));
  assert.ok(await page.isHidden("#test"));
});

await visit("scale.html", PHONE, async (page) => {
  const said = JSON.parse(read("scale.json")).engines.map(({ scale: { rating, error, fixed } }) =>
    `rated ${Math.round(rating)}${fixed ? "" : ` ±${Math.round(error)}`}`);
  assert.deepEqual(await texts(page, ".scale"), said);
  await page.click("a[href=\"#game=1\"]");
  await page.waitForSelector("#game");
  assert.deepEqual(await texts(page, ".tag bdi"), ["…\u2060level-1", "…\u2060nodes-1"]);
});

// A match that runs is in play. A copy of its page, which nothing writes again, stops saying so.
await visit("live.html", DESKTOP, async (page) => {
  await page.clock.install();
  await page.reload();
  await comesToSay(page, "header", /^TZAAR matchIn play.*2 of 10\sgames/);
  copyFileSync("live.html", "killed.html");
  await page.goto(pathToFileURL("killed.html").href);
  await comesToSay(page, "#state", /No news/);
  copyFileSync("duel.html", "killed.html");
  await comesToSay(page, "#state", /Finished/);
});

const server = createServer((request, response) => (existsSync("growing.html")
  ? response.writeHead(200, { "content-type": "text/html" }).end(read("growing.html"))
  : request.destroy())).listen(0, "127.0.0.1");
await once(server, "listening");

// It changes in place, after failed requests too, around the row and the game that are being read.
for (const address of ["growing.html", `http://127.0.0.1:${server.address().port}/`]) {
  copyFileSync("first-40.html", "growing.html");
  await visit(address, PHONE, async (page) => {
    await page.clock.install();
    await page.reload();
    const row = await page.$("#game-20 a");
    await row.evaluate((link) => link.scrollIntoView({ block: "center" }));
    await row.focus();
    const { y } = await row.boundingBox();
    rmSync("growing.html");
    await Promise.all([page.waitForEvent("requestfailed"), page.clock.fastForward(20_000)]);
    copyFileSync("first-300.html", "growing.html");
    await comesToSay(page, "#facts", /^300\sgames/);
    assert.ok(Math.abs((await row.boundingBox()).y - y) <= 1);
    await page.keyboard.press("Enter");
    await press(page, "Next turn");
    copyFileSync("long.html", "growing.html");
    await page.clock.fastForward(20_000);
    assert.match(await page.textContent("#heading h1"), /^Game 20,/);
    await page.click("#up");
    await comesToSay(page, "#facts", /^600\sgames/);
    assert.ok(Math.abs((await row.boundingBox()).y - y) <= 1);
    copyFileSync("duel.html", "growing.html");
    await comesToSay(page, "#facts", /^6\sgames/);
    assert.equal(await page.locator(".games a").count(), 6);
  });
}

server.close();
await browser.close();

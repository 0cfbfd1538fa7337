// A pass over the whole page in Firefox, or with TZAAR_BROWSER=WebKit in that.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { eventually, launchFirefox, launchWebKit } from "../support/webdriver.mjs";
import { THROWN } from "./games.mjs";
import { startChosenWay } from "./ways.mjs";

const name = process.env.TZAAR_BROWSER ?? "Firefox";
const page = await { Firefox: launchFirefox, WebKit: launchWebKit }[name]();
const way = await startChosenWay();
after(() => Promise.all([page.close(), way.stop()]));

const point = (at) => `#board >> [data-point=${at}]`;
const press = (command) => page.click(`[data-do=${command}]:not([hidden] *, dialog:not([open]) *)`);
const says = (pattern, selector = "#status") => eventually(async () => assert.match(
  await page.evaluate((part) => document.querySelector(part).textContent, selector), pattern));

async function menu(command) {
  if (await page.evaluate(() => document.querySelector("#menu-button").offsetWidth))
    await page.click("#menu-button");
  await press(command);
}

test(`${name}: a game is played by clicking and dragging, and outlasts a reload`, async () => {
  await page.goto(way.url);
  await says(/Your turn/);
  await press("newGame");
  await page.click("[value=fixed]");
  await page.click("[name=clock][value=on]");
  await page.click("#new-form button");
  await says(/Open with one capture/);
  await page.click(point("a5"));
  await page.click(point("a4"));
  await says(/Your turn.*Black captured/s);
  await page.reload();
  await says(/Your turn.*Black captured/s);
  await says(/^(10:0[0-4]|9:\d\d)$/, ".near .clock");
  await page.type("u");
  await says(/Open with one capture/);
  await page.drag(point("b1"), point("b2"));
  await says(/b1-b2/, "#turns");
});

test(`${name}: a record is opened from the menu, analysed and reviewed`, async () => {
  await menu("open");
  await page.evaluate((text) => (document.querySelector("#pasted").value = text), THROWN);
  await press("openPasted");
  await says(/Black wins/);
  await press("first");
  await says(/Proved: White can win/);
  await press("review");
  await says(/accuracy/, "#findings");
  await says(/Proved/); // until then the card grows, and moves the buttons
  await press("retry");
  await says(/Find a better turn/);
  await page.drag(point("a1"), point("a2"));
  await says(/Well found/);
});

test(`${name}: puzzles, the editor and the other dialogs open`, async () => {
  await press("puzzles");
  await says(/Win in \d turns/);
  await menu("setUp");
  await press("clear");
  await says(/Not legal yet/);
  for (const [command, text] of [["games", /Ann – Bob/], ["progress", /reviewed game/]]) {
    await menu(command);
    await says(text, "dialog[open]");
    await press("close");
  }
});

// Usage: node measure.mjs [tzaar.html]
// Times the page for scripts/bench board: until it is ready, and from a click to its answer.
import { DESKTOP, launchChromium } from "../support/browser.mjs";
import { Board } from "./driver.mjs";
import { fromFile, serve } from "./ways.mjs";

const LOADS = 5;
const ROUNDS = 20;

/** Runs in the page, and notes when a frame that shows each change has been painted. */
function watch() {
  const painted = () =>
    new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))));
  const whenTrue = (root, test) => new Promise((done) => {
    const observer = new MutationObserver(() => {
      if (!test()) return;
      observer.disconnect();
      done(painted());
    });
    observer.observe(root, { subtree: true, attributes: true, childList: true });
  });
  window.ready = whenTrue(document, () => document.querySelector("main[aria-busy=false]"));
  addEventListener("click", ({ timeStamp }) => {
    const root = document.querySelector("#board").shadowRoot;
    const names = () => [...root.querySelectorAll(".point")].map((at) => at.ariaLabel).join();
    const before = names();
    window.answered = whenTrue(root, () => names() !== before).then((time) => time - timeStamp);
  }, true);
}

function report(what, times) {
  times.sort((a, b) => a - b);
  const [median, most] = [times[times.length >> 1], times.at(-1)].map(Math.round);
  console.log(`  ${what.padEnd(44)} median ${median} ms, worst ${most} ms of ${times.length}`);
}

async function load(browser, url) {
  const page = await browser.newPage(DESKTOP);
  await page.addInitScript(watch);
  await page.goto(url);
  return { page, ready: await page.evaluate(() => window.ready) };
}

async function timeLoads(browser, url) {
  const times = [];
  while (times.length < LOADS) {
    const { page, ready } = await load(browser, url);
    times.push(ready);
    await page.close();
  }
  report("ready, in a new profile", times);
}

/** In Study, where every click comes while the engine analyses. */
async function timeClicks(browser, url) {
  const board = new Board((await load(browser, url)).page);
  const clicks = {
    "select a stack, while it analyses": () => board.tap("a5"),
    "play an action, while it analyses": () => board.tap("a4"),
    "step back, while it analyses": () => board.press("Previous turn"),
  };
  const times = new Map(Object.keys(clicks).map((what) => [what, []]));
  await board.says(/Your turn/);
  await board.newGame();
  await board.press("Study");
  for (let round = 0; round < ROUNDS; round++) {
    for (const [what, click] of Object.entries(clicks)) {
      await board.says(/depth/, "#depth");
      await click();
      times.get(what).push(await board.page.evaluate(() => window.answered));
    }
  }
  for (const [what, list] of times) report(what, list);
  await board.page.close();
}

const [file] = process.argv.slice(2);
const browser = await launchChromium();
const way = file ? fromFile(file) : await serve();
try {
  console.log(file ? "tzaar.html" : "tzaar web");
  await timeLoads(browser, way.url);
  await timeClicks(browser, way.url);
} finally {
  await browser.close();
  await way.stop();
}

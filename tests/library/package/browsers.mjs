// Chromium with the commands of support/webdriver.mjs, so that one test drives any browser.
import assert from "node:assert/strict";
import { launchChromium, openPage } from "../../support/browser.mjs";
import { eventually, launchFirefox, launchWebKit } from "../../support/webdriver.mjs";

/** WebDriver's codes for keys. */
export const KEYS = {
  Enter: "\uE007",
  Escape: "\uE00C",
  End: "\uE010",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
};

export function commandsOf(page) {
  const find = (selector) => page.locator(selector).first();
  const nameOf = (key) => Object.keys(KEYS).find((name) => KEYS[name] === key) ?? key;
  return {
    evaluate: (work, ...args) => page.evaluate(`(${work})(...${JSON.stringify(args)})`),
    goto: (url) => page.goto(url),
    click: (selector) => find(selector).click({ force: true }),
    drag: (from, to) => find(from).dragTo(find(to), { force: true }),
    async type(keys) {
      for (const key of keys) await page.keyboard.press(nameOf(key));
    },
    close: () => page.context().browser().close(),
  };
}

export const LAUNCHERS = {
  chromium: async () => commandsOf(await openPage(await launchChromium(), "about:blank")),
  firefox: launchFirefox,
  webkit: launchWebKit,
};

/** Plays White on a page of new-gui.md, to the end or for so many actions. Gives the last note. */
export async function playGuidePage(page, most = Infinity) {
  const look = () => page.evaluate(() => {
    const { position, targets } = document.querySelector("tzaar-board");
    return { position, targets, note: document.querySelector("output").value };
  });
  for (let count = 0, before; ; count++) {
    const { position, targets, note } = await eventually(async () => {
      const seen = await look();
      assert.match(seen.note, /^Your|wins$/);
      assert.notEqual(seen.position, before);
      return seen;
    });
    if (count === most || note.endsWith("wins")) return note;
    before = position;
    const [from, [to]] = Object.entries(targets)[0] ?? ["", []];
    const points = [from, to].map((point) => `tzaar-board >> [data-point=${point}]`);
    if (note.includes("second")) await page.click("button");
    else if (count % 4) await page.drag(...points);
    else for (const point of points) await page.click(point);
  }
}

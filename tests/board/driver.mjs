// Uses the board as a person does, and reads it as a screen reader does.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 120_000;

/** Repeats an assertion until it holds. */
export async function eventually(check) {
  for (const end = Date.now() + PATIENCE_MS; ; await sleep(20)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

export class Board {
  /** How points and buttons are pressed: "mouse", "drag", "touch" or "keys". */
  input = "mouse";

  constructor(page) {
    this.page = page;
  }

  point(name) {
    return this.page.locator(`[data-point=${name}]`);
  }

  /** The points that have a class, such as "movable". */
  marked(mark) {
    return this.page.$$eval(`.point.${mark}`, (all) => all.map((at) => at.dataset.point));
  }

  /** Every stack, as "a1, white Tzaar, height 1". */
  async stacks() {
    const names = await this.page.$$eval(".point", (points) => points.map((at) => at.ariaLabel));
    return names.flatMap((name) => name.match(/^.*height \d+/) ?? []);
  }

  /** The main line. */
  turns() {
    return this.page.locator("#turns > button code").allTextContents();
  }

  variations() {
    return this.page.locator("#turns .variation code").allTextContents();
  }

  text(selector) {
    return this.page.locator(selector).innerText();
  }

  /** Waits until the card beside the board says this. */
  says(pattern, selector = "#status") {
    return eventually(async () => assert.match(await this.text(selector), pattern));
  }

  /** Waits until a reading gives this value. */
  shows(read, expected) {
    return eventually(async () => assert.deepEqual(await read(this), expected));
  }

  hasTurns(...turns) {
    return this.shows(() => this.turns(), turns);
  }

  hasArrows(kind, count) {
    return this.shows(() => this.page.locator(`.arrow.${kind}`).count(), count);
  }

  async activate(target) {
    if (this.input === "touch") return target.tap();
    if (this.input !== "keys") return target.click();
    await target.waitFor();
    while (!await target.evaluate((element) => element === document.activeElement))
      await this.page.keyboard.press("Tab");
    return this.page.keyboard.press("Enter");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  press(name) {
    return this.activate(this.button(name));
  }

  async menu(name) {
    if (await this.button("Menu").isVisible()) await this.press("Menu");
    await this.press(name);
  }

  async tap(name) {
    if (this.input === "keys") return this.#tapByKeys(name);
    const { x, y, width, height } = await this.point(name).boundingBox();
    const centre = [x + width / 2, y + height / 2];
    const { touchscreen, mouse } = this.page;
    return this.input === "touch" ? touchscreen.tap(...centre) : mouse.click(...centre);
  }

  async #tapByKeys(name) {
    const { keyboard } = this.page;
    await keyboard.press("b");
    for (;;) {
      const at = await this.page.evaluate(() => document.activeElement.dataset.point);
      if (at === name) return keyboard.press("Enter");
      if (at[0] !== name[0]) await keyboard.press(at < name ? "ArrowRight" : "ArrowLeft");
      else await keyboard.press(at < name ? "ArrowUp" : "ArrowDown");
    }
  }

  /** Plays actions such as "c3-d4" and "pass". */
  async play(...actions) {
    for (const action of actions) {
      const [from, to] = action.split("-");
      if (action === "pass") await this.press("Pass");
      else if (this.input === "drag") await this.point(from).dragTo(this.point(to));
      else for (const name of [from, to]) await this.tap(name);
    }
  }

  /** Fills in the form that is open, by the names of its fields, and starts the game. */
  async choose(choices) {
    for (const [name, value] of Object.entries(choices)) {
      const isNumber = name === "minutes" || name === "increment";
      if (isNumber) await this.page.locator(`[name=${name}]`).fill(`${value}`);
      else await this.page.locator(`[name=${name}][value="${value}"]`).check();
    }
    await this.press("Start the game");
  }

  async newGame(choices) {
    await this.press("New game");
    await this.choose(choices);
  }

  async paste(text) {
    await this.menu("Open");
    await this.page.getByLabel("Or paste it here").fill(text);
    await this.press("Open the text");
  }

  async open(text) {
    await this.paste(text);
    await this.page.locator("#open-dialog").waitFor({ state: "hidden" });
  }

  async playFrom(position, choices) {
    await this.open(position);
    await this.press("Play from here");
    await this.choose(choices);
    await this.page.locator("#tools").waitFor();
  }

  /** Presses a button, and gives the file that it saves. */
  async saved(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return readFile(await download.path());
  }
}

// Uses the board as a person does, and reads it as a screen reader does.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { eventually } from "../support/webdriver.mjs";

export { eventually };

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

  async text(selector) {
    return (await this.page.locator(selector).innerText()).replaceAll("\u00a0", " ");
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
      const at = await this.page.evaluate(() =>
        document.activeElement.shadowRoot.activeElement.dataset.point);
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
      const field = this.page.locator(`[name=${name}]`);
      if (["minutes", "increment", "rating"].includes(name)) await field.fill(`${value}`);
      else if (["level", "white", "black"].includes(name)) await field.selectOption(`${value}`);
      else await this.page.locator(`[name=${name}][value="${value}"]`).check();
    }
    await this.press("Start the game");
  }

  /** Starts a game, by default from the fixed start, and waits until it is on the board. */
  async newGame(choices) {
    const { id } = await this.view();
    await this.press("New game");
    await this.choose({ start: "fixed", ...choices });
    await eventually(async () => assert.notEqual((await this.view()).id, id));
  }

  /** What the tab has stored of its view. */
  view() {
    return this.page.evaluate(() => JSON.parse(sessionStorage["tzaar.view"]));
  }

  /** The games in the storage that all tabs share, by their ids. */
  storedGames() {
    return this.page.evaluate(() => Object.fromEntries(Object.entries(localStorage)
      .filter(([key]) => key.startsWith("tzaar.game.")).sort()
      .map(([, text]) => JSON.parse(text)).map((game) => [game.id, game])));
  }

  fillStorage() {
    return this.page.evaluate(() => {
      for (let size = 1 << 23, key = localStorage.length; size; key++) {
        try {
          localStorage.setItem(`filler.${key}`, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    });
  }

  freeStorage() {
    return this.page.evaluate(() => {
      for (const key of Object.keys(localStorage))
        if (key.startsWith("filler.")) localStorage.removeItem(key);
    });
  }

  /** Another tab of the same browser. */
  async openTab(url) {
    const page = await this.page.context().newPage();
    page.on("pageerror", (error) => this.page.faults.push(error.stack));
    await Object.assign(page, { faults: this.page.faults }).goto(url);
    await page.locator("#status").waitFor();
    return new Board(page);
  }

  async reload() {
    await this.page.reload();
    await this.page.locator("#status").waitFor();
  }

  /** White's and Black's, as they are shown. */
  clocks() {
    return this.page.getByRole("timer").allTextContents();
  }

  /** Plays a turn by typing it. */
  async type(turn) {
    await this.page.getByLabel("Type a turn").fill(turn);
    await this.page.keyboard.press("Enter");
    await this.page.keyboard.press("Escape");
  }

  /** Those that the board offers. */
  async actions() {
    const targets = await this.page.locator("#board").evaluate((board) => board.targets);
    return Object.entries(targets).flatMap(([from, ends]) =>
      ends.map((to) => from + (from.length === 1 ? "@" : "-") + to));
  }

  /** Plays the action that `pick` chooses, and waits until the list of turns has it. */
  async playAny(pick) {
    const before = await this.turns();
    await this.type(pick(await this.actions()) ?? "pass");
    await eventually(async () => assert.notDeepEqual(await this.turns(), before));
  }

  /** Hurries the computer until it is the user's turn. Gives false once the game is over. */
  awaitTurn() {
    return eventually(async () => {
      const headline = await this.text("#headline");
      if (/ wins?/.test(headline)) return false;
      if (headline !== "Your turn") await this.page.keyboard.press("m");
      assert.equal(headline, "Your turn");
      return true;
    });
  }

  async chooseFile(buffer) {
    await this.menu("Open");
    await this.page.getByLabel("From a file").setInputFiles({ name: "game", mimeType: "", buffer });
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

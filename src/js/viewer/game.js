// <tzaar-game>: the viewer, for any page. This is the entry of the package's "tzaar/board", whose
// build puts game.css in place of GAME_STYLE.
/// <reference path="built-in.d.ts" />
/* global GAME_STYLE */
import { faultOf } from "#js/element/board.js";
import { fill, shadowOf, styleSheet } from "#js/element/dom.js";
import { boardText, FIXED_START, splitTurns } from "#js/element/position.js";
import { listenForCommands } from "#js/viewer/commands.js";
import { stepsOf, Viewer } from "#js/viewer/viewer.js";

const STYLE = styleSheet(GAME_STYLE);
const EMPTY_START = `${boardText(new Map())} w place`;

customElements.define("tzaar-game", class extends HTMLElement {
  static observedAttributes = ["turns", "start", "white", "black", "result", "turn", "flipped"];
  #root = shadowOf(this, STYLE);
  #viewer = new Viewer();
  #isStale = false;

  constructor() {
    super();
    listenForCommands(this.#root, this.#viewer.commands);
    this.attributeChangedCallback();
  }

  attributeChangedCallback() {
    if (!this.#isStale) queueMicrotask(() => this.#draw());
    this.#isStale = true;
  }

  #draw() {
    this.#isStale = false;
    const read = (/** @type {string} */ name) => this.getAttribute(name) ?? "";
    const turns = splitTurns(read("turns"));
    try {
      const start = read("start") || (turns[0]?.includes("@") ? EMPTY_START : FIXED_START);
      this.#viewer.open({
        names: { white: read("white") || "White", black: read("black") || "Black" },
        steps: stepsOf(start, turns),
        outcome: read("result"),
        flipped: this.hasAttribute("flipped"),
      }, Number(read("turn")));
      if (!this.#viewer.element.parentNode) fill(this.#root, [this.#viewer.element]);
    } catch (error) {
      this.#root.replaceChildren(faultOf(this, error));
    }
  }
});

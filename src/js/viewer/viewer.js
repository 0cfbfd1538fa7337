// Steps through a finished game, in a review, on a match's page and in <tzaar-game>. A step shows
// the board before a turn, with that turn as arrows, and one more step shows the end.
import "#js/element/board.js";
import { fill, make } from "#js/element/dom.js";
import { moverOf, positionAfter } from "#js/element/position.js";
import { drawChart, listenToChart } from "#js/viewer/chart.js";
import { button } from "#js/viewer/commands.js";
import { players } from "#js/viewer/players.js";
import { showTurns, stepButtons } from "#js/viewer/turns.js";

/** @import {Child} from "#js/element/dom.js" */
/** @import {Arrow, Colour} from "#js/element/types.js" */
/** @import {Chart} from "#js/viewer/chart.js" */
/** @import {Commands} from "#js/viewer/commands.js" */

/** @typedef {{position: string, turn?: string, arrows?: Arrow[], notes?: Child[]}} Step */
/** @typedef {{title: string, steps: Step[]}} Variation Its key is the title's first letter. */

/**
 * @typedef {object} Game
 * @property {Record<Colour, string>} names
 * @property {Step[]} steps only the last has no turn
 * @property {number} [first] the number of the first turn, if that is not 1
 * @property {boolean} [flipped]
 * @property {string} [outcome]
 * @property {Chart} [chart] in which a turn's point is the position after it
 * @property {(step: number) => Child[]} [card] what is said about a step
 * @property {(step: number) => Variation[]} [variations]
 * @property {(step: number, colour: Colour) => Child} [detail] what stands beside a name
 * @property {() => Child[]} [buttons] more than those that step
 * @property {() => Child[]} [summary] of the whole game
 */

/** @type {(value: number, most: number) => number} */
const within = (value, most) => Math.min(Math.max(value, 0), most);

/** @type {(position: string, turns: string[]) => Step[]} */
export const stepsOf = (position, turns) => [...turns, undefined].map((turn, index) => {
  const step = { position, turn };
  try {
    if (turn) position = positionAfter(position, turn);
  } catch (cause) {
    throw new SyntaxError(`turn ${index + 1}: ${/** @type {Error} */ (cause).message}`, { cause });
  }
  return step;
});

export class Viewer {
  step = 0;
  /** @type {{index: number, step: number} | null} The place within a variation. */
  #aside = null;
  /** @type {Game} */
  #game = { names: { white: "", black: "" }, steps: [] };
  #onTurn;
  #board = document.createElement("tzaar-board");
  #players = make("div");
  #chart = make("div", { class: "timeline" });
  #card = make("div", { class: "card panel", "aria-live": "polite" });
  #summary = make("div", { class: "summary panel" });
  #turns = make("div", { class: "turns panel", role: "group", "aria-label": "Turns" });
  #steps = make("div", { class: "steps", role: "group", "aria-label": "Step through the game" });
  #text = make("div", { class: "text", tabindex: 0 }, this.#card, this.#summary, this.#turns);
  element = make("div", { class: "viewer", tabindex: -1 },
    make("div", { class: "stage" }, this.#board, this.#players),
    this.#chart, this.#text, this.#steps);

  /** @type {Commands} For listenForCommands(). */
  commands = {
    first: () => this.#move(-Infinity),
    back: () => this.#move(-1),
    forward: () => this.#move(1),
    last: () => this.#move(Infinity),
    goto: (node) => this.go(Number(node) - 1),
    leave: () => this.go(this.step),
    variation: (place) => {
      const [index, step] = place.split(" ").map(Number);
      this.#aside = { index, step };
      this.#show();
    },
  };

  /** @param {(number: number) => void} [onTurn] */
  constructor(onTurn) {
    this.#onTurn = onTurn;
    listenToChart(this.#chart, (across) => this.go(Math.round(across * this.#end) - 1));
    this.#board.onclick = ({ clientX }) => {
      const { left, width } = this.#board.getBoundingClientRect();
      this.#move(clientX < left + width / 2 ? -1 : 1);
    };
  }

  get #end() {
    return this.#game.steps.length - 1;
  }

  /** @type {(game: Game, turn: number) => void} at the turn with that number */
  open(game, turn) {
    this.#game = game;
    fill(this.#summary, game.summary?.() ?? []);
    this.go(Math.trunc(turn) - (game.first ?? 1) || 0);
  }

  /** @param {number} step */
  go(step) {
    const { steps, first = 1, outcome, chart } = this.#game;
    this.step = within(step, this.#end);
    this.#aside = null;
    this.#show();
    fill(this.#chart, [chart && drawChart(chart, within((this.step + 1) / this.#end, 1))]);
    this.#chart.dataset.label = chart?.label ?? "";
    const nodes = [null, ...steps.slice(0, -1)].map((from, node) => ({
      children: [],
      next: node < this.#end ? node + 1 : null,
      number: first + node - 1,
      colour: from && moverOf(from.position),
      turn: from?.turn ?? null,
      comment: null,
    }));
    const notes = (/** @type {number} */ node) => steps[node - 1]?.notes ?? [];
    showTurns(this.#turns, { nodes, current: this.step + 1, outcome, notes });
    // On a phone the card and the list scroll as one, and the card speaks of the board.
    this.#text.scrollTop = 0;
    this.#onTurn?.(first + this.step);
  }

  /** @param {number} steps */
  #move(steps) {
    if (!this.#aside) return this.go(this.step + steps);
    this.#aside.step += steps;
    if (this.#aside.step < 0) this.#aside = null;
    this.#show();
  }

  #show() {
    const { names, flipped, card, detail, buttons } = this.#game;
    const [aside, variations] = [this.#aside, this.#game.variations?.(this.step) ?? []];
    const { steps } = aside ? variations[aside.index] : this.#game;
    if (aside) aside.step = within(aside.step, steps.length - 1);
    const { position, turn, arrows = turn } = steps[aside?.step ?? this.step];
    Object.assign(this.#board, { position, arrows, flipped });
    const mover = turn ? moverOf(position) : null;
    fill(this.#players, players({
      position, names, mover, flipped, detail: (colour) => detail?.(this.step, colour),
    }));
    fill(this.#card, [...card?.(this.step) ?? [], ...variations.map(this.#variation, this)]);
    const leave = { class: "primary wide", "aria-keyshortcuts": "Escape" };
    fill(this.#steps, [
      ...stepButtons(!!aside || this.step > 0, !!turn),
      ...aside ? [button("leave", leave, "Back to game")] : buttons?.() ?? [],
    ]);
  }

  /** @type {(variation: Variation, index: number) => HTMLElement} */
  #variation({ title, steps }, index) {
    const buttons = steps.map(({ position, turn }, step) => button(`variation ${index} ${step}`, {
      class: turn && moverOf(position),
      "aria-current": this.#aside?.index === index && this.#aside.step === step,
      "aria-keyshortcuts": step ? undefined : title[0],
    }, turn ? make("code", {}, turn) : "end"));
    return make("div", { class: "variant", role: "group", "aria-label": title },
      make("b", {}, title), ...buttons);
  }
}

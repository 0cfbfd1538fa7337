// The list of turns, with its variations and comments, and the ways to step through it.
import { endOfLine, looseAction } from "../engine/protocol.js";
import { MARKS, reasonText, SIDES } from "../view/words.js";
import { addChanges, isForPage } from "./commands.js";
import { button, byId, enable, fill, make } from "./dom.js";

/** @import {Judgement} from "../engine/protocol.js" */
/** @import {Table} from "../game/table.js" */
/** @import {Child} from "./dom.js" */

/** @param {string} mark */
export const markBadge = (mark, text = MARKS[mark]?.sign ?? "?") =>
  make("span", { class: `badge ${mark}`, title: MARKS[mark]?.one }, text);

/**
 * A line of turns, each of which leads into it as a variation.
 * @param {string} label
 * @param {number | "here"} node where it starts
 * @param {string[]} turns
 */
export const lineOfTurns = (label, node, turns) => make("div", { class: "line" },
  make("b", {}, label),
  ...turns.map((turn, index) =>
    button(`line ${node} ${index} ${turns.join(" ")}`, {}, make("code", {}, turn))));

export class TurnList {
  /** @type {unknown[]} What the list was last made from. */
  #shown = [];
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    const here = () => table.state.record.nodes[table.state.node];
    const go = (/** @type {number | string} */ node) => table.send(`goto ${node}`);
    addChanges(table, {
      goto: go,
      first: () => go(0),
      back: () => go(looseAction(table.state) ? table.state.node : here().parent ?? 0),
      forward: () => go(here().children[0] ?? table.state.node),
      last: () => go(endOfLine(table.state, table.state.node)),
    });
    document.addEventListener("keydown", (event) => {
      const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
      if (!step || !isForPage(event) || table.game.mode !== "study") return;
      // Where there are no variations, these keys go on scrolling.
      if (table.state.record.nodes.every(({ children }) => children.length < 2)) return;
      event.preventDefault();
      table.run(() => {
        const siblings = table.state.record.nodes[here().parent]?.children ?? [0];
        const index = (siblings.indexOf(table.state.node) + step) % siblings.length;
        return siblings.length > 1 && go(siblings.at(index) ?? 0);
      });
    });
  }

  /** @param {Judgement[]} judgements */
  show(judgements) {
    const { state } = this.#table;
    if (this.#shown[0] === state && this.#shown[1] === judgements) return;
    this.#shown = [state, judgements];
    const { node, record } = state;
    const canGoBack = node > 0 || looseAction(state);
    const { next, children } = record.nodes[node];
    enable({ first: canGoBack, back: canGoBack, forward: children.length, last: next !== null });
    const list = byId("turns");
    fill(list, this.#mainLine(judgements));
    // Only the list scrolls, so that on a phone the board stays in sight.
    const current = list.querySelector("[aria-current=true]");
    const top = current instanceof HTMLElement ? current.offsetTop : 0;
    list.scrollTop = Math.min(Math.max(list.scrollTop, top + 70 - list.clientHeight), top - 30);
  }

  /** @param {Judgement[]} judgements */
  #mainLine(judgements) {
    const { state } = this.#table;
    const { nodes, result } = state.record;
    const end = endOfLine(state);
    const items = nodes.slice(0, end + 1).flatMap(({ parent }, node) => {
      const mark = judgements.find(({ number }) => number === node)?.mark;
      const asides = [this.#comment(node), ...node ? this.#variations(parent) : []];
      return [node > 0 && this.#turn(node, mark && markBadge(mark)), ...asides];
    });
    const outcome = result && make("p", { class: "aside outcome" },
      `${SIDES[result.winner]} won: ${reasonText(result)}`);
    return [...items, outcome, ...this.#variations(end)];
  }

  /**
   * The lines that branch off after a node.
   * @param {number} node
   * @returns {Child[]}
   */
  #variations(node) {
    const { children, next } = this.#table.state.record.nodes[node];
    return children.filter((child) => child !== next).map((child) =>
      make("div", { class: "aside variation" }, ...this.#line(child)));
  }

  /** @param {number} first */
  #line(first) {
    const { nodes } = this.#table.state.record;
    const items = [this.#turn(first), this.#comment(first)];
    let node = first;
    for (let next; (next = nodes[node].next) !== null; node = next)
      items.push(this.#turn(next), this.#comment(next), ...this.#variations(node));
    return [...items, ...this.#variations(node)];
  }

  /**
   * @param {number} node
   * @param {Child} [badge]
   * @returns {Child}
   */
  #turn(node, badge) {
    const { state } = this.#table;
    const { number, colour, turn } = state.record.nodes[node];
    const isCurrent = node === state.node;
    // Tab stops at the current turn alone: the arrow keys reach the others.
    const look = { class: colour, "aria-current": isCurrent, tabindex: isCurrent ? 0 : -1 };
    const label = [make("small", {}, `${number} `), make("code", {}, turn), badge];
    return button(`goto ${node}`, look, ...label);
  }

  /** @param {number} node */
  #comment(node) {
    const { comment } = this.#table.state.record.nodes[node];
    return comment && make("p", { class: "aside comment", dir: "auto" }, comment);
  }
}

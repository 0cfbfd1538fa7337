// Stepping through the record, with the shared list of turns and its buttons.
import { byId, fill, make } from "#js/element/dom.js";
import { positionAfter } from "#js/element/position.js";
import { button, isForPage } from "#js/viewer/commands.js";
import { markBadge, showTurns, stepButtons } from "#js/viewer/turns.js";
import { resultText } from "#js/viewer/words.js";
import { endOfLine, looseAction } from "../engine/protocol.js";
import { addActions } from "./commands.js";

/** @import {Tab} from "../game/tab.js" */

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
  #tab;

  /** @param {Tab} tab */
  constructor(tab) {
    this.#tab = tab;
    const here = () => tab.state.record.nodes[tab.state.node];
    const go = (/** @type {number | string} */ node) => tab.send(`goto ${node}`);
    addActions(tab, {
      goto: go,
      first: () => go(0),
      back: () => tab.withPreview(tab.state.last_turn?.position,
        () => go(looseAction(tab.state) ? tab.state.node : here().parent ?? 0)),
      forward: () => {
        const { position, record, node } = tab.state;
        const [next = node] = here().children;
        const turn = next !== node && !looseAction(tab.state) && record.nodes[next].turn;
        return tab.withPreview(turn ? positionAfter(position, turn) : undefined, () => go(next));
      },
      last: () => go(endOfLine(tab.state, tab.state.node)),
    });
    document.addEventListener("keydown", (event) => {
      const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
      if (!step || !isForPage(event) || tab.view.mode !== "study") return;
      // Where there are no variations, these keys go on scrolling.
      if (tab.state.record.nodes.every(({ children }) => children.length < 2)) return;
      event.preventDefault();
      tab.run(() => {
        const siblings = tab.state.record.nodes[here().parent ?? -1]?.children ?? [0];
        const index = (siblings.indexOf(tab.state.node) + step) % siblings.length;
        return siblings.length > 1 && go(siblings.at(index) ?? 0);
      });
    });
  }

  show() {
    const { state, review } = this.#tab;
    if (this.#shown[0] === state && this.#shown[1] === review) return;
    this.#shown = [state, review];
    const { node, record: { nodes, result } } = state;
    const canGoBack = node > 0 || !!looseAction(state);
    fill(byId("step-buttons"), stepButtons(canGoBack, nodes[node].children.length > 0));
    const notes = (/** @type {number} */ at) => {
      const mark = review?.turns.find(({ number }) => number === at)?.mark;
      return [mark && markBadge(mark)];
    };
    const outcome = result && resultText(result);
    showTurns(byId("turns"), { nodes, current: node, outcome, notes });
  }
}

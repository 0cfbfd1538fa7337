// The list of a game's turns, with its variations and comments, and the buttons that step through
// it. They run the commands goto, first, back, forward and last.
import { fill, make, shape } from "#js/element/dom.js";
import { button } from "#js/viewer/commands.js";
import { MARKS } from "#js/viewer/words.js";

/** @import {Child} from "#js/element/dom.js" */
/** @import {TreeNode} from "#js/package/state.js" */

/** @typedef {Pick<TreeNode, "children" | "next" | "number" | "colour" | "turn" | "comment">} Row */

/** A command, its name, its key, and its icon. */
const STEPS = [
  ["first", "To the start", "Home", "M7 6v12M17 6l-6 6 6 6"],
  ["back", "Previous turn", "ArrowLeft", "M15 6l-6 6 6 6"],
  ["forward", "Next turn", "ArrowRight", "M9 6l6 6-6 6"],
  ["last", "To the end", "End", "M17 6v12M7 6l6 6-6 6"],
];

/**
 * One that can go no further keeps the focus, as a disabled button would not.
 * @type {(canGoBack: boolean, canGoForward: boolean) => HTMLElement[]}
 */
export const stepButtons = (canGoBack, canGoForward) => STEPS.map(([name, label, key, d], index) =>
  button(name, {
    title: `${label} (${key.replace("Arrow", "")})`,
    "aria-label": label,
    "aria-keyshortcuts": key,
    "aria-disabled": !(index < 2 ? canGoBack : canGoForward),
  }, shape("svg", { class: "icon", viewBox: "0 0 24 24" }, shape("path", { d }))));

/** @param {string} mark */
export const markBadge = (mark, text = MARKS[mark]?.sign ?? "?") =>
  make("span", { class: `badge ${mark}`, title: MARKS[mark]?.one }, text);

/**
 * A text whose actions are not broken at their hyphens.
 * @param {string} text
 */
export const withActions = (text) => text.split(/([a-i]\d-[a-i]\d)/)
  .map((part, index) => (index % 2 ? make("span", { class: "turn" }, part) : part));

/**
 * @param {HTMLElement} list of the class "turns"
 * @param {object} game
 * @param {Row[]} game.nodes as in the reply to `state`
 * @param {number} game.current
 * @param {Child} [game.outcome] what stands after the main line
 * @param {(node: number) => Child[]} [game.notes] what stands beside a turn
 */
export function showTurns(list, { nodes, current, outcome, notes }) {
  /** @type {(node: number) => Child[]} Tab stops at the current turn; keys reach the others. */
  function turnAt(node) {
    const { number, colour, turn, comment } = nodes[node];
    const look = { "aria-current": node === current, tabindex: node === current ? 0 : -1 };
    const label = [make("small", {}, `${number} `), make("code", {}, turn), ...notes?.(node) ?? []];
    return [
      colour && button(`goto ${node}`, { class: colour, ...look }, ...label),
      comment && make("p", { class: "aside comment", dir: "auto" }, comment),
    ];
  }

  /** @type {(node: number) => Child[]} the lines that branch off after it */
  const variationsAt = (node) => nodes[node].children.filter((child) => child !== nodes[node].next)
    .map((child) => make("div", { class: "aside variation" }, ...lineFrom(child)));

  /** @type {(node: number, end?: Child) => Child[]} */
  function lineFrom(node, end) {
    const items = turnAt(node);
    for (let next; (next = nodes[node].next) !== null; node = next)
      items.push(...turnAt(next), ...variationsAt(node));
    return [...items, end, ...variationsAt(node)];
  }

  fill(list, lineFrom(0, outcome && make("p", { class: "aside outcome" }, outcome)));
  // Only the list scrolls, so that on a phone the board stays in sight.
  const row = list.querySelector("[aria-current=true]");
  const top = row instanceof HTMLElement ? row.offsetTop : current && list.scrollHeight;
  list.scrollTop = Math.min(Math.max(list.scrollTop, top + 70 - list.clientHeight), top - 30);
}

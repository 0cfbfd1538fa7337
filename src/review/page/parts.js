// What the game's view and the summary share.
import { append } from "../../draw/dom.js";
import { MARKS, SIDES, reasonText } from "../../js/board/view/words.js";

/** @typedef {import("../../js/board/view/board.js").Colour} Side */
/** @typedef {{winrate: number, proved: "win" | "loss" | null}} Worth */
/** @typedef {{turn: string, position: string}[]} Line each turn, with the position after it */

/**
 * @typedef {object} ReviewedTurn
 * @property {number} number
 * @property {Side} colour
 * @property {string} position
 * @property {string} played
 * @property {string} best
 * @property {Worth} before
 * @property {Worth} after
 * @property {string | null} mark
 * @property {string | null} kind_title
 * @property {string | null} reason
 * @property {Line} answer
 * @property {Line} better
 */

/**
 * @typedef {object} Review
 * @property {string | null} white
 * @property {string | null} black
 * @property {{winner: Side, reason: string} | null} result
 * @property {ReviewedTurn[]} turns
 * @property {{colour: Side, position: string, before: Worth, best: string | null}} last
 * @property {{file: string, game: number, games: number}} source
 */

/** @param {Worth} worth */
export const percentOf = (worth) => Math.round(100 * worth.winrate);

/** @param {Worth} worth */
export const worthText = (worth) => worth.proved ?? `${percentOf(worth)}%`;

/**
 * @param {Review} review
 * @param {Side} side
 */
export const nameOf = (review, side) => review[side] || SIDES[side];

/** @param {Review} review */
export const resultText = ({ result }) =>
  (result ? `${SIDES[result.winner]} won: ${reasonText(result)}` : "No result");

/**
 * @param {Element} parent
 * @param {string} mark
 */
export const appendBadge = (parent, mark) =>
  append(parent, "span", `${MARKS[mark].sign} ${MARKS[mark].one}`, { class: `badge ${mark}` });

/**
 * @param {Element} parent
 * @param {ReviewedTurn} turn a marked one
 */
export function appendReason(parent, { kind_title: title, reason }) {
  append(parent, "b", `${title}.`);
  // As code, an action is not broken at its hyphen.
  ` ${reason}`.split(/([a-i]\d-[a-i]\d)/).forEach((words, index) => {
    if (index % 2) append(parent, "code", words);
    else parent.append(words);
  });
}

/**
 * @param {ReviewedTurn} turn
 * @returns {import("../../js/board/view/board.js").Arrow[]}
 */
export function arrowsOf({ played, best, mark }) {
  const own = /** @type {const} */ ({ turn: played, kind: "played" });
  return mark ? [{ turn: best, kind: "better" }, own] : [own];
}

// Reads what release 0.2 stored, where one entry held a game, its review and a view of it. An entry
// stays as it is until its game is changed.

/** @import {Colour, Judgement} from "../engine/protocol.js" */
/** @import {Game, StoredReview} from "./games.js" */
/** @import {View} from "./views.js" */

/**
 * @typedef {object} EntryFields
 * @property {Record<Colour, number>} [levels] 0 for a person
 * @property {Record<Colour | "increment", number>} [times]
 * @typedef {EntryFields & Omit<Game, "format" | "revision" | "changed"> & View} Entry
 */

/**
 * @param {Entry} entry
 * @returns {Game}
 */
export function upgradeGame({ id, date, record, title, summary, levels, choices, times }) {
  const player = (/** @type {number} */ level) => (level ? `level ${level}` : "");
  const players = levels && { white: player(levels.white), black: player(levels.black) };
  // The result says that a clock ran out. It gets its first time again, in case that is taken back.
  const full = 60 * Number(choices?.minutes);
  const clocks = times
    && { ...times, white: times.white || full, black: times.black || full, past: {} };
  const labels = { id, revision: `${date}`, date, changed: date, title, summary };
  return { format: 2, ...labels, record, players, choices, clocks };
}

/**
 * @param {Entry} entry
 * @returns {View}
 */
export const upgradeView = ({ id, mode, node, half, flipped, draft }) =>
  ({ id, mode, node, half, flipped, draft });

/**
 * @param {{line: string, turns: Judgement[]}} [review]
 * @returns {StoredReview | undefined}
 */
export const upgradeReview = (review) => review && {
  ...review,
  choice: "rating best",
  strength: { rating: null, text: "Chances are under best play." },
};

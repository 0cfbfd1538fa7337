// The player's rating on the engine's scale, by Glicko's formulas, from their games and puzzles.
// Only the results are stored, so deleting a game leaves the rating as it is.
import { keepSetting, setting } from "../storage/storage.js";

/**
 * @typedef {object} RatedResult One with no score marks a game as unrated.
 * @property {string} id of the game, or the position of the puzzle
 * @property {number} date
 * @property {number} [rating] of the opponent or the puzzle
 * @property {number} [score] 1 or 0
 */

const FIRST_RATING = 800;
const FIRST_DEVIATION = 300;
/** The rating stays this uncertain, so that it follows a player who improves. */
const MIN_DEVIATION = 75;
const Q = Math.LN10 / 400;
const UNRATED = "The game is not rated, since you had help.";

/** @returns {RatedResult[]} */
export const allResults = () => setting("results") ?? [];

/** @param {RatedResult[]} results of which only the first for each game or puzzle counts */
export function addResults(results) {
  const old = allResults();
  const known = new Set(old.map(({ id }) => id));
  const added = results.filter(({ id }) => !known.has(id));
  if (added.length) keepSetting("results", [...old, ...added].sort((a, b) => a.date - b.date));
}

/** @param {string} id of a game in which the player has had help */
export const leaveUnrated = (id) => addResults([{ id, date: Date.now() }]);

/** @returns {{id: string, date: number, before: number, after: number}[]} */
export function ratingHistory(results = allResults()) {
  let own = FIRST_RATING;
  let variance = FIRST_DEVIATION ** 2;
  return results.flatMap(({ id, date, rating, score }) => {
    if (rating === undefined || score === undefined) return [];
    const before = Math.round(own);
    const expected = 1 / (1 + Math.exp(Q * (rating - own)));
    variance = Math.max(1 / (1 / variance + Q * Q * expected * (1 - expected)), MIN_DEVIATION ** 2);
    own += Q * variance * (score - expected);
    return { id, date, before, after: Math.round(own) };
  });
}

export const ownRating = () => ratingHistory().at(-1)?.after ?? FIRST_RATING;

/**
 * A sentence on what a game or a puzzle did to the rating, or nothing.
 * @param {string} id
 */
export function ratingChangeText(id) {
  const step = ratingHistory().find((one) => one.id === id);
  if (!step) return allResults().some((one) => one.id === id) ? UNRATED : "";
  const { before, after } = step;
  return `Your rating ${before === after ? "stays at" : `went from ${before} to`} ${after}.`;
}

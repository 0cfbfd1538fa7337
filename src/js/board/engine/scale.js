// The engine's scale of strength. A strength is written as `review` and `set_option` take it:
// "level 3" or "rating 1350". For chances there is also "rating best".

/** @import {Send} from "./protocol.js" */

export const FULL_STRENGTH = "level 10";
export const BEST_PLAY = "rating best";
const MIN_RATING = 400;

/** Those that have a rating. */
export const LEVELS = Array.from({ length: 9 }, (_, index) => `level ${index + 1}`);

/** @type {Map<string, number>} */
const levelRatings = new Map();

/** @param {Send} send */
export const loadScale = (send) => Promise.all(LEVELS.map(async (level) => {
  const [, rating] = await Promise.all([send(`set_option ${level}`), send("get_option rating")]);
  levelRatings.set(level, Number(rating));
}));

/**
 * @param {string} strength
 * @returns {number} 0 for full strength and for best play
 */
export const ratingOf = (strength) =>
  levelRatings.get(strength) ?? Number(strength.match(/^rating (\d+)/)?.[1] ?? 0);

/**
 * The nearest rating that the engine can play at.
 * @param {number} rating
 */
export const withinScale = (rating) =>
  Math.min(Math.max(Math.round(rating), MIN_RATING), Math.max(...levelRatings.values()));

/**
 * Such as "Level 3 (1150)".
 * @param {string} level
 */
export const levelLabel = (level) =>
  `${level.replace("l", "L")} (${ratingOf(level) || "full strength"})`;

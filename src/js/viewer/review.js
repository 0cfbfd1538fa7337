// A review's JSON, and how it is put to people. protocol/guides/review.md specifies it.
import { make } from "#js/element/dom.js";
import { chanceChart } from "#js/viewer/chart.js";
import { withActions } from "#js/viewer/turns.js";

/** @import {Colour} from "#js/element/types.js" */
/** @import {Result} from "#js/package/state.js" */

/** @typedef {{winrate: number, proved: "win" | "loss" | null}} Worth */
/** @typedef {{turns: number, points: number}} Cost */
/** @typedef {{index?: number, turn: number, points: number}} Example Its index is its game's. */
/** @typedef {{turn: number, played: string, best: string, reason: string}} Placement */

/**
 * @typedef {object} Judgement
 * @property {number} number
 * @property {Colour} colour
 * @property {string} position
 * @property {string} played
 * @property {string} best
 * @property {Worth} before
 * @property {Worth} after
 * @property {number} points
 * @property {string | null} mark
 * @property {string | null} kind_title
 * @property {string | null} reason
 * @property {{turn: string, position: string}[]} answer
 * @property {{turn: string, position: string}[]} better
 */

/**
 * @typedef {object} Findings Of one side, or of one player in many games.
 * @property {number | null} accuracy
 * @property {number} points
 * @property {Record<string, number>} marks
 * @property {(Cost & {stage: string})[]} stages
 * @property {(Cost & {title: string, advice: string | null, examples?: Example[]})[]} kinds
 * @property {string} advice
 */

/**
 * @typedef {object} Details Of one side.
 * @property {number | null} costliest
 * @property {{mark: string | null, text: string, costliest: Placement[]} | null} placing
 */

/**
 * @typedef {object} Review
 * @property {string | null} white
 * @property {string | null} black
 * @property {Result | null} result
 * @property {boolean} complete
 * @property {{rating: number | null, chosen?: boolean, text: string}} strength
 * @property {Record<Colour, Findings & Details>} sides
 * @property {Judgement[]} turns
 * @property {{colour: Colour, position: string, before: Worth, best: string | null}} last
 * @property {{file: string, game: number, games: number}} source
 */

/** @param {Worth} worth */
export const chanceText = ({ winrate }) => `${Math.round(100 * winrate)}%`;

/** @param {Worth} worth */
export const worthText = (worth) =>
  chanceText(worth) + (worth.proved ? ` (a proved ${worth.proved})` : "");

/** @param {Judgement} turn a marked one */
export const reasonOf = ({ kind_title: title, reason }) =>
  [make("b", { class: "kind" }, `${title}.`), ...withActions(` ${reason}`)];

/** @param {Judgement[]} turns at least one */
export const reviewChart = (turns) =>
  chanceChart([{ ...turns[0], after: turns[0].before, mark: null }, ...turns]
    .map(({ colour, after: { winrate }, mark }) =>
      ({ chance: colour === "white" ? winrate : 1 - winrate, mark })));

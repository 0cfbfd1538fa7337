// What the standings and the games share. All text goes in as text, never as markup.
import { append } from "../../draw/dom.js";

/**
 * The keys of -json that the page uses.
 * @typedef {{elo: number | null, elo_error: number | null, rough: boolean}} Estimate
 * @typedef {{name: string, games: number, wins: number, losses: number}} Tally
 * @typedef {{rating: number | null, rating_error: number | null}} Rated
 * @typedef {{seconds_per_turn: number | null, forfeits: Record<string, number>}} Conduct
 * @typedef {Estimate & Tally & Rated & Conduct} Engine
 * @typedef {{engine: string, opponent: string, wins: number, losses: number}} Meeting
 * @typedef {Estimate & Meeting & {pairs: number[], los: number | null}} Pairing
 * @typedef {{model: string, elo0: number, elo1: number, accepted: string | null}} Hypotheses
 * @typedef {Hypotheses & {llr: number, lower: number, upper: number}} Test
 */

/**
 * @typedef {object} Standings
 * @property {string | null} seed null in a pool
 * @property {string | null} anchor
 * @property {number} games
 * @property {number} white_wins
 * @property {number} adjudicated_games
 * @property {number} repeated_games
 * @property {Engine[]} engines
 * @property {Pairing[]} pairings
 * @property {Test | null} sprt
 */

/**
 * @typedef {{score?: number, win?: number, loss?: number, depth?: number, nodes?: number}} Search
 * @typedef {Search & {turn: string, colour: "white" | "black", time?: number}} PlayedTurn
 */

/**
 * @typedef {object} PlayedGame
 * @property {number} number
 * @property {string} white
 * @property {string} black
 * @property {string} round
 * @property {string | null} event
 * @property {string | null} comment
 * @property {"white" | "black"} winner
 * @property {string} reason
 * @property {boolean} forfeit
 * @property {PlayedTurn[]} turns
 * @property {string[]} positions the start, and that after each turn
 */

/**
 * @typedef {object} Match
 * @property {"running" | "over" | "cut short"} state
 * @property {number} written in seconds since 1970
 * @property {number} planned
 * @property {Standings} standings
 * @property {[number, number][]} path pairs so far, and the test's ratio
 * @property {PlayedGame[]} latest
 */

/** @param {number} value */
export const countText = (value) => value.toLocaleString("en");

/** @param {number} value */
export const signed = (value, digits = 0) =>
  value.toLocaleString("en", {
    signDisplay: "exceptZero",
    useGrouping: false,
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  }).replace("-", "\u2212");

/** @param {number} seconds */
export const timeText = (seconds) =>
  (seconds < 1 ? `${+(1000 * seconds).toPrecision(3)} ms` : `${+seconds.toPrecision(3)} s`);

/**
 * Draws lines whose points run from 0 to 1, across and up.
 * @param {HTMLElement} box
 * @param {{look: string, points: number[][], label?: string}[]} lines a label stands at the start
 */
export function drawChart(box, lines) {
  box.innerHTML = `<svg viewBox="0 0 1 1" preserveAspectRatio="none"></svg>`;
  for (const { look, points, label } of lines.filter((line) => line.points.length)) {
    const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
    const spots = points.map(([across, up]) => `${across} ${1 - up}`);
    path.setAttribute("class", look);
    path.setAttribute("d", `M${spots[0]}L${spots.join("L")}`);
    box.firstElementChild?.append(path);
    if (label) append(box, "small", label).style.top = `${100 * (1 - points[0][1])}%`;
  }
}

/**
 * @param {number} up
 * @param {string} label
 */
export const level = (up, label, look = "level") => ({ look, label, points: [[0, up], [1, up]] });

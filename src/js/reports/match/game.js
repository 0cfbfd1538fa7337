// What the viewer shows of one game of a match. Scores are White's, so that the engines' compare.
import { make } from "#js/element/dom.js";
import { level } from "#js/viewer/chart.js";
import { COLOURS } from "#js/viewer/players.js";
import { stepsOf } from "#js/viewer/viewer.js";
import { counted, reasonText, resultText, SIDES } from "#js/viewer/words.js";

/** @import {PlayedGame, PlayedTurn} from "#js/reports/match/match.js" */
/** @import {Chart} from "#js/viewer/chart.js" */
/** @import {Game} from "#js/viewer/viewer.js" */

/** @param {number} value */
export const signed = (value, digits = 0) => value.toLocaleString("en", {
  signDisplay: "exceptZero",
  useGrouping: false,
  minimumFractionDigits: digits,
  maximumFractionDigits: digits,
}).replace("-", "−");

/** @param {number} seconds */
export const timeText = (seconds) =>
  (seconds < 1 ? `${+(1000 * seconds).toPrecision(3)} ms` : `${+seconds.toPrecision(3)} s`);

/** @param {PlayedTurn} turn */
function whitesScore({ colour, score, win, loss }) {
  const own = win !== undefined ? Infinity : loss !== undefined ? -Infinity : score;
  return own === undefined || colour === "white" ? own : -own;
}

/** @param {PlayedTurn} turn */
function scoreText(turn, isShort = false) {
  const score = whitesScore(turn);
  if (score === undefined) return "";
  if (Number.isFinite(score)) return signed(score);
  const actions = turn.win ?? turn.loss;
  if (isShort) return `#${signed(Math.sign(score) * Number(actions))}`;
  return `${score > 0 ? "White" : "Black"} wins in ${actions}`;
}

/** @param {PlayedTurn} turn */
const searchText = ({ time, depth, nodes }) => [
  time !== undefined && timeText(time),
  depth !== undefined && `depth ${depth}`,
  nodes !== undefined && counted(nodes, "node"),
].filter(Boolean).join(" · ");

/** @type {(turns: PlayedTurn[]) => Chart | undefined} Its scale has room for any score. */
function scoreChart(turns) {
  const up = (/** @type {number} */ score) => 1 / (1 + Math.exp(-score / 200));
  const lines = COLOURS.map((look) => ({
    look,
    points: turns.flatMap((turn, step) => {
      const score = whitesScore(turn);
      if (turn.colour !== look || score === undefined) return [];
      return [[(step + 1) / turns.length, up(score)]];
    }),
  }));
  const levels = [-300, 0, 300].map((score) => level(up(score), signed(score)));
  if (lines.some(({ points }) => points.length))
    return { label: "Both engines' scores for White, turn by turn", lines: [...levels, ...lines] };
}

/** @type {(game: PlayedGame) => Game & {title: string, source: string}} */
export function gameOf(game) {
  const { white, black, turns } = game;
  /** @type {(step: number, colour: "white" | "black") => HTMLElement | undefined} */
  function search(step, colour) {
    const turn = turns.slice(0, step + 1).findLast((one) => one.colour === colour);
    return make("p", { class: `search ${colour}` }, make("bdi", {}, game[colour]),
      make("b", {}, turn && scoreText(turn)), make("small", {}, turn && searchText(turn)));
  }
  return {
    title: `${white} – ${black}`,
    source: `Game ${game.number}, round ${game.round}`,
    names: game,
    outcome: resultText(game),
    steps: stepsOf(game.start, turns.map(({ turn }) => turn)).map((step, index) => ({
      ...step,
      notes: [make("small", { class: "figure" }, turns[index] && scoreText(turns[index], true))],
    })),
    chart: scoreChart(turns),
    card: (step) => [
      turns[step]
        ? make("h2", {}, `Turn ${step + 1}: ${SIDES[turns[step].colour]}`,
            make("code", {}, turns[step].turn))
        : make("h2", {}, `The end: ${game.comment ?? reasonText(game)}`),
      ...COLOURS.map((colour) => search(step, colour)),
    ],
  };
}

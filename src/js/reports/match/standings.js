// A match's figures: who is ahead, the standings, the sequential test and the cross table.
import { make, shape } from "#js/element/dom.js";
import { signed, timeText } from "#js/reports/match/game.js";
import { panel, row } from "#js/reports/report.js";
import { drawChart, level, percent } from "#js/viewer/chart.js";
import { counted } from "#js/viewer/words.js";

/** @import {Child} from "#js/element/dom.js" */
/** @import {Engine, Match, Standings} from "#js/reports/match/match.js" */

/** @param {Standings} standings */
const isDuel = ({ engines, seed }) => engines.length === 2 && seed !== null;

/** @type {(text?: string | false | 0 | null) => Child} */
export const note = (text) => !!text && make("p", { class: "note" }, text);

/** @param {Standings} standings */
function duelVerdict({ pairings: [{ engine, opponent, wins, losses, ...estimate }] }) {
  const { elo, elo_error: error, rough, los, pairs: [lost, , , , won] } = estimate;
  if (wins === losses) return `${engine} and ${opponent} are level, at ${wins} to ${losses}.`;
  const sign = Math.sign(wins - losses);
  const lead = sign > 0
    ? `${engine} is ahead of ${opponent} by ${wins} to ${losses}`
    : `${opponent} is ahead of ${engine} by ${losses} to ${wins}`;
  // A sweep has no true error bar, but its pairs may lie three deviations from those of a coin.
  if (rough && sign * (won - lost) > 3 * Math.sqrt(won + lost))
    return `${lead}, and it is over 99% likely to be the stronger.`;
  if (elo === null || error === null || los === null || rough)
    return `${lead}, but the pairs of games are too few, or too alike, to say how sure that is.`;
  const chance = Math.round(100 * (sign > 0 ? los : 1 - los));
  const link = sign * elo > error ? "and" : "but that may be luck:";
  return `${lead}, ${link} it is ${chance > 99 ? "over 99" : chance}% likely to be the stronger.`;
}

/**
 * Who is ahead, and how sure that is.
 * @param {Standings} standings
 */
export function verdictOf(standings) {
  if (!standings.games) return "No game has ended yet.";
  if (isDuel(standings)) return duelVerdict(standings);
  const [first, second] = standings.engines.flatMap(({ name, rating, rating_error: error }) =>
    (rating === null ? [] : { name, rating, error: error ?? Infinity }));
  if (!second) return "The games are too few to say who is ahead.";
  const gap = Math.round(first.rating - second.rating);
  if (!gap) return `${first.name} and ${second.name} are level at the top.`;
  return `${first.name} is ahead of ${second.name} by ${gap} Elo, ${gap > first.error + second.error
    ? "and clearly so: their 95% intervals do not meet"
    : "but that may be luck: their 95% intervals overlap"}.`;
}

/** @type {(name: string, place: number, detail?: Child) => HTMLElement} */
const entrant = (name, place, detail) => make("div", { class: "entrant" },
  make("small", {}, `${place + 1}`), make("bdi", {}, name), detail);

/** @param {Engine} engine */
const scaleOf = ({ scale }) => scale && make("small", { class: "scale" },
  `rated ${Math.round(scale.rating)}${scale.fixed ? "" : ` ±${Math.round(scale.error)}`}`);

/** @type {(id: string, ...rows: HTMLElement[]) => HTMLElement} */
const wideTable = (id, ...rows) =>
  make("div", { class: "scroller", tabindex: 0 }, make("table", { id }, ...rows));

/**
 * A duel has one gap, which is drawn from its second engine.
 * @param {Standings} standings
 */
export function standingsOf(standings) {
  const { engines, anchor, repeated_games: games, repeated_pairs: pairs } = standings;
  const duel = isDuel(standings);
  const figures = engines.map((engine, place) => {
    const value = duel ? engine.elo : engine.rating;
    const error = duel ? engine.elo_error : engine.rating_error;
    if (value === null || error === null) return null;
    return duel && place ? { value: 0, error: 0 } : { value, error };
  });
  const zero = engines.find(({ name }) => name === anchor && !duel)?.rating ?? 0;
  const ends = figures.flatMap((one) =>
    (one ? [one.value - one.error, one.value + one.error] : []));
  const [least, most] = [Math.min(zero - 1, ...ends), Math.max(zero + 1, ...ends)];
  const across = (/** @type {number} */ value) => percent((value - least) / (most - least));
  const isRough = duel && figures[0] && engines[0].rough;

  const rows = engines.map(({ name, games, wins, losses, seconds_per_turn: pace }, place) => {
    const { value = NaN, error = 0 } = figures[place] ?? {};
    const margin = error > 0 && make("small", {}, ` ±${Math.round(error)}${isRough ? "*" : ""}`);
    return row("td", [
      entrant(name, place, scaleOf(engines[place])),
      figures[place] ? [make("b", {}, signed(value)), margin] : "–",
      figures[place] && shape("svg", { class: "interval", "aria-hidden": true },
        shape("line", { class: "zero", x1: across(zero), x2: across(zero), y1: -5, y2: 25 }),
        shape("line", { x1: across(value - error), x2: across(value + error), y1: 10, y2: 10 }),
        shape("circle", { cx: across(value), cy: 10, r: 4.5 })),
      games ? `${(100 * wins / games).toFixed(1)}%` : "",
      ...[wins, losses].map((count) => count.toLocaleString("en")),
      pace ? timeText(pace) : "",
    ]);
  });
  const titles = ["Engine", "Elo", "95%", "Score", "Won", "Lost", "Time a turn"];
  return panel({}, "Standings", wideTable("standings", row("th", titles), ...rows),
    note(`Elo is against ${duel ? engines[1].name : anchor ?? "the mean"}, with 95% intervals.`),
    note(engines.some(({ scale }) => scale)
      && "“Rated” is on tzaar's own scale, from the engines that played at a level or a rating."),
    note(isRough && "* Rough: the pairs are few, or all alike."),
    note(!duel && engines.some(({ rating }) => rating === null)
      && "No games link the unrated to the rest."),
    note(games && `${counted(games, "game")} repeated an earlier one. The figures leave out ${
      counted(pairs, "pair")} that only repeated.`));
}

/** @param {Match} match */
export function testOf({ standings: { sprt, pairings: [pairing] }, path }) {
  if (!sprt) return;
  const ratios = [sprt.lower, sprt.upper, ...path.map(([, ratio]) => ratio)];
  const [least, most] = [Math.min(...ratios), Math.max(...ratios)];
  const up = (/** @type {number} */ ratio) => (ratio - least) / (most - least);
  const [pairs] = path[path.length - 1];
  const isRoomy = Math.min(sprt.upper, -sprt.lower) > (most - least) / 12;
  const lines = [
    level(up(0), isRoomy ? "0" : ""),
    ...[sprt.lower, sprt.upper].map((bound) => level(up(bound), signed(bound, 2), "bound")),
    { look: "llr", points: [[0, 0], ...path].map(([done, llr]) => [done / (pairs || 1), up(llr)]) },
  ];
  const unit = sprt.model === "normalized" ? "nElo" : "Elo";
  const [lost, , split, , won] = pairing.pairs.map((count) => count.toLocaleString("en"));
  const decision = sprt.accepted ? `${sprt.accepted} accepted` : "undecided";
  return panel({ id: "test" }, `Sequential test: ${decision}`,
    note(`Is ${pairing.engine} ${sprt.elo1} ${unit} stronger than ${pairing.opponent} `
      + `(H1, the upper line), or only ${sprt.elo0} (H0, the lower)?`),
    make("div", { id: "path" }, drawChart({ label: "The log-likelihood ratio", lines })),
    note(`The log-likelihood ratio, pair by pair, is now ${signed(sprt.llr, 2)}. `
      + `Pairs of games: ${won} won, ${split} split, ${lost} lost.`));
}

/** @param {Standings} standings */
export function crossTableOf({ engines, pairings }) {
  const scores = new Map(pairings.flatMap(({ engine, opponent, wins, losses }) =>
    [[`${engine}\n${opponent}`, [wins, losses]], [`${opponent}\n${engine}`, [losses, wins]]]));
  /** @type {(name: string, other: string) => Child} */
  function cell(name, other) {
    const [won, lost] = scores.get(`${name}\n${other}`) ?? [0, 0];
    if (!won && !lost) return "·";
    return make("span", { class: won > lost ? "ahead" : won < lost && "behind" },
      `${won}–${lost}`, make("small", {}, `${Math.round(100 * won / (won + lost))}%`));
  }
  const titles = engines.map(({ name }, place) => make("span", { title: name }, `v ${place + 1}`));
  return engines.length > 2 && panel({}, "Cross table", wideTable("cross",
    row("th", ["Won–lost", ...titles]),
    ...engines.map(({ name }, place) =>
      row("td", [entrant(name, place), ...engines.map((other) => cell(name, other.name))]))));
}

// The first view: the standings, the test, the cross table, and the lists of games.
import { append, part } from "../../draw/dom.js";
import { SIDES, reasonText } from "../../js/board/view/words.js";
import { countText, drawChart, level, signed, timeText } from "./parts.js";

/** @typedef {import("./parts.js").Match} Match */
/** @typedef {import("./parts.js").Standings} Standings */
/** @typedef {import("./parts.js").PlayedGame} PlayedGame */

const STATES = { running: "In play", over: "", "cut short": "Stopped early" };

/** @param {Match} match */
function fillHeader({ state, written, planned, standings, latest }) {
  const { engines, pairings, games, seed } = standings;
  const events = new Set(latest.map((game) => game.event));
  const names = engines.length === 2
    ? `${pairings[0].engine} \u2013 ${pairings[0].opponent}`
    : `${engines.length} engines`;
  document.title = part("#title").textContent = (events.size === 1 && latest[0].event) || names;
  Object.assign(part("#state"), { textContent: STATES[state], hidden: !STATES[state] });
  part("#state").classList.toggle("running", state === "running");
  const unfinished = state !== "over" && planned > 0;
  part("#facts").textContent = [
    `${countText(games)}${unfinished ? ` of ${countText(planned)}` : ""} games`,
    games && `White won ${Math.round(100 * standings.white_wins / games)}%`,
    standings.adjudicated_games && `${countText(standings.adjudicated_games)} adjudicated`,
    seed === null ? "pooled" : `seed ${seed}`,
    `written ${new Date(1000 * written).toLocaleString()}`,
  ].filter(Boolean).join(" \u00b7 ");
  Object.assign(part("progress"), { hidden: !unfinished, max: planned || 1, value: games });
}

/**
 * @param {Element} table
 * @param {string} name
 * @param {number} place from 0
 */
function appendEngineRow(table, name, place) {
  const row = append(table, "tr");
  const cell = append(append(row, "td"), "div", "", { class: "entrant" });
  append(cell, "small", place + 1);
  append(cell, "bdi", name);
  return row;
}

/**
 * @param {Element} cell
 * @param {(value: number) => number} across from 0 to 100
 * @param {{value: number, error: number}} figure
 * @param {number} zero
 */
function appendInterval(cell, across, { value, error }, zero) {
  const box = append(cell, "div", "", { class: "interval" });
  const place = (/** @type {string} */ look, /** @type {number} */ at) =>
    Object.assign(append(box, "i", "", { class: look }).style, { left: `${across(at)}%` });
  place("zero", zero);
  place("range", value).width = `${across(value + error) - across(value - error)}%`;
  place("dot", value);
}

/** @param {Standings} standings */
function fillStandings({ engines, seed, anchor, repeated_games: repeats }) {
  const isDuel = engines.length === 2 && seed !== null;
  const figures = engines.map((engine) => {
    const value = isDuel ? engine.elo : engine.rating;
    const error = isDuel ? engine.elo_error : engine.rating_error;
    return value === null || error === null ? null : { value, error };
  });
  const zero = engines.find(({ name }) => name === anchor)?.rating ?? 0;
  const ends = figures
    .flatMap((one) => (one ? [one.value - one.error, one.value + one.error] : []));
  const [least, most] = [Math.min(zero - 1, ...ends), Math.max(zero + 1, ...ends)];
  const across = (/** @type {number} */ value) => 100 * (value - least) / (most - least);

  const head = append(part("#standings"), "tr");
  for (const title of ["Engine", isDuel ? "Elo" : "Rating", ""]) append(head, "th", title);
  for (const title of ["Score", "Won", "Lost", "Time a turn"])
    append(head, "th", title, { class: "roomy" });
  engines.forEach(({ name, games, wins, losses, rough, seconds_per_turn: pace }, place) => {
    const row = appendEngineRow(part("#standings"), name, place);
    const figure = figures[place];
    const [text, bar] = [append(row, "td", figure ? "" : "\u2013"), append(row, "td")];
    if (figure) {
      append(text, "b", signed(figure.value));
      append(text, "small", ` \u00b1${Math.round(figure.error)}${isDuel && rough ? "*" : ""}`);
      appendInterval(bar, across, figure, zero);
    }
    const score = games ? `${(100 * wins / games).toFixed(1)}%` : "";
    for (const more of [score, countText(wins), countText(losses), pace ? timeText(pace) : ""])
      append(row, "td", more, { class: "roomy" });
  });
  const reference = isDuel ? "the opponent" : anchor ?? "a mean of 0";
  const notes = [
    `Bars are 95% intervals, against ${reference}.`,
    isDuel && figures[0] && engines[0].rough && "* Rough: the pairs are few, or all alike.",
    engines.some(({ rating }) => rating === null) && "No games link the unrated to the rest.",
    repeats && `${countText(repeats)} games repeated an earlier one, so the bars are too narrow.`,
  ];
  for (const note of notes) if (note) append(part("#notes"), "p", note);
}

/** @param {Match} match */
function fillTest({ standings: { sprt, pairings: [pairing] }, path }) {
  part("#test").hidden = !sprt;
  if (!sprt) return;
  const unit = sprt.model === "normalized" ? "nElo" : "Elo";
  part("#decision").textContent = sprt.accepted ? `${sprt.accepted} accepted` : "undecided";
  part("#hypotheses").textContent = `Is ${pairing.engine} ${sprt.elo1} ${unit} stronger than `
    + `${pairing.opponent} (H1, the upper line), or only ${sprt.elo0} (H0, the lower)?`;
  const ratios = [sprt.lower, sprt.upper, ...path.map(([, ratio]) => ratio)];
  const [least, most] = [Math.min(...ratios), Math.max(...ratios)];
  const up = (/** @type {number} */ ratio) => (ratio - least) / (most - least);
  const [pairs] = path[path.length - 1];
  const points = [[0, 0], ...path].map(([done, ratio]) => [done / (pairs || 1), up(ratio)]);
  const isRoomy = Math.min(sprt.upper, -sprt.lower) > (most - least) / 12;
  drawChart(part("#path"), [
    level(up(0), isRoomy ? "0" : ""),
    level(up(sprt.lower), signed(sprt.lower, 2), "bound"),
    level(up(sprt.upper), signed(sprt.upper, 2), "bound"),
    { look: "llr", points },
  ]);
  const [lost, , split, , won] = pairing.pairs.map(countText);
  part("#pairs").textContent = `The log-likelihood ratio, pair by pair, is now `
    + `${signed(sprt.llr, 2)}. Pairs of games: ${won} won, ${split} split, ${lost} lost.`;
}

/** @param {Standings} standings */
function fillCrossTable({ engines, pairings }) {
  /** @type {Map<string, number[]>} by both names */
  const scores = new Map();
  for (const { engine, opponent, wins, losses } of pairings) {
    scores.set(`${engine}\n${opponent}`, [wins, losses]);
    scores.set(`${opponent}\n${engine}`, [losses, wins]);
  }
  const head = append(part("#cross"), "tr");
  append(head, "th", "Won\u2013lost");
  engines.forEach(({ name }, place) => {
    append(head, "th", `v ${place + 1}`, { title: name });
    const row = appendEngineRow(part("#cross"), name, place);
    for (const other of engines) {
      const [won, lost] = scores.get(`${name}\n${other.name}`) ?? [0, 0];
      const look = won > lost ? "ahead" : won < lost ? "behind" : "";
      const text = won + lost ? `${won}\u2013${lost}` : "\u00b7";
      const cell = append(row, "td", text, { class: look });
      if (won + lost) append(cell, "small", `${Math.round(100 * won / (won + lost))}%`);
    }
  });
}

/**
 * @param {Element} table
 * @param {PlayedGame[]} games
 */
function fillGames(table, games) {
  for (const game of games) {
    const row = append(table, "tr");
    const link = append(append(row, "td"), "a", "", { href: `#game=${game.number}` });
    append(link, "bdi", game.white, { class: game.winner === "white" ? "winner" : "" });
    link.append(" \u2013 ");
    append(link, "bdi", game.black, { class: game.winner === "black" ? "winner" : "" });
    append(link, "small", (game.forfeit && game.comment) || reasonText(game));
    const result = append(row, "td", `${SIDES[game.winner]} won`);
    append(result, "small", `game ${game.number}, round ${game.round}`);
  }
}

/** @param {Match} match */
function fillLists({ standings, latest }) {
  for (const { name, forfeits } of standings.engines) {
    const counts = Object.entries(forfeits)
      .flatMap(([why, count]) => (count ? [`${count} ${why}`] : []));
    if (!counts.length) continue;
    const line = append(part("#offenders"), "p", `: ${counts.join(", ")}`);
    line.prepend(append(line, "bdi", name));
  }
  if (!part("#offenders").childElementCount) part("#offenders").textContent = "None.";
  const games = latest.toSorted((one, other) => other.number - one.number);
  const forfeited = games.filter((game) => game.forfeit);
  fillGames(part("#forfeits"), forfeited);
  fillGames(part("#played"), games.filter((game) => !game.forfeit));
  const besides = forfeited.length ? `, and the ${forfeited.length} forfeited last` : "";
  const share = `Of ${countText(standings.games)} games, this page holds the latest `
    + `${games.length - forfeited.length}${besides}.`;
  const hint = games.length ? "White is named first. Choose one to step through it." : "None yet.";
  part("#held").textContent = games.length < standings.games ? share : hint;
}

/** @param {Match} match */
export function fillSummary(match) {
  fillHeader(match);
  fillStandings(match.standings);
  fillTest(match);
  fillCrossTable(match.standings);
  fillLists(match);
}

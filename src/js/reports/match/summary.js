// The first view of a match: its state, its figures, and the lists of games.
import { make } from "#js/element/dom.js";
import { crossTableOf, note, standingsOf, testOf, verdictOf } from "#js/reports/match/standings.js";
import { notice, panel, place, row } from "#js/reports/report.js";
import { COLOURS } from "#js/viewer/players.js";
import { counted, reasonText, SIDES } from "#js/viewer/words.js";

/** @import {Match, PlayedGame} from "#js/reports/match/match.js" */

/** A badge and, where that is not enough, a sentence. */
const STATES = {
  running: ["In play"],
  silent: ["No news", "The match was in play when this was written, and nothing has come since."],
  over: ["Finished"],
  "cut short": ["Stopped early"],
  gaps: ["Unfinished", "Games are missing from the records that this was made from."],
  reported: ["From records", "The records do not say whether more games are to come."],
};

/** @type {(match: Match, title: string, isSilent: boolean) => HTMLElement} */
function headerOf({ state, written, planned, standings }, title, isSilent) {
  const { games, seed, white_wins: whiteWins, adjudicated_games: adjudicated } = standings;
  const isShort = state !== "over" && planned > games;
  const shown = state === "running" && isSilent ? "silent" : state;
  const [badge, more] = STATES[state === "reported" && isShort ? "gaps" : shown];
  const whole = (state === "reported" ? "at least " : "") + counted(planned, "game");
  const facts = [
    isShort ? `${games.toLocaleString("en")} of ${whole}` : counted(games, "game"),
    games && `White won ${Math.round(100 * whiteWins / games)}%`,
    adjudicated && `${adjudicated.toLocaleString("en")} adjudicated`,
    seed === null ? "pooled" : `seed ${seed}`,
    `written ${new Date(1000 * written).toLocaleString()}`,
  ];
  return make("header", {},
    make("h1", {}, make("bdi", {}, title),
      make("span", { id: "state", class: `badge ${shown}` }, badge)),
    make("p", { id: "verdict", class: "title" }, verdictOf(standings)),
    make("p", { id: "facts", class: "faint" }, facts.filter(Boolean).join(" · ")),
    note(more),
    isShort && make("progress", { max: planned, value: games, "aria-label": "Games played" }));
}

/** @param {PlayedGame[]} games */
const listOf = (games) => make("table", { class: "games" }, ...games.map((game) => {
  const [white, black] = COLOURS.map((colour) =>
    make("bdi", { class: colour === game.winner && "winner" }, game[colour]));
  return row("td", [
    make("a", { href: `#game=${game.number}` }, white, " – ", black,
      make("small", {}, (game.forfeit && game.comment) || reasonText(game))),
    [`${SIDES[game.winner]} won`, make("small", {}, `game ${game.number}, round ${game.round}`)],
  ], `game-${game.number}`);
}));

/**
 * @param {Match} match
 * @param {PlayedGame[]} games the latest first
 * @param {boolean} isSilent whether the page has not been written for long
 */
export function summaryOf(match, games, isSilent) {
  const { standings } = match;
  const { engines, pairings: [pairing] } = standings;
  const events = new Set(games.map(({ event }) => event));
  const event = events.size === 1 && games[0].event;
  const names = engines.length === 2 && `${pairing.engine} – ${pairing.opponent}`;
  const offenders = engines.flatMap(({ name, forfeits }) => {
    const counts = Object.entries(forfeits)
      .flatMap(([why, count]) => (count ? `${count} ${why}` : []));
    return counts.length ? make("p", {}, make("bdi", {}, name), `: ${counts.join(", ")}`) : [];
  });
  const forfeited = games.filter(({ forfeit }) => forfeit);
  const played = games.filter(({ forfeit }) => !forfeit);
  const besides = forfeited.length ? `, and ${forfeited.length} forfeited` : "";
  const share = `This page holds only ${played.length} of the latest games${besides}.`;
  const hint = games.length ? "White is named first. Choose one to step through it." : "None yet.";
  const wanted = Number(place("game"));
  const lack = wanted > standings.games
    ? `This match has no game ${wanted} so far.`
    : `Game ${wanted} is no longer on this page, which holds only the latest. Its record has it.`;
  const parts = [
    wanted > 0 && notice(lack),
    headerOf(match, event || "TZAAR match", isSilent),
    standingsOf(standings),
    testOf(match),
    crossTableOf(standings),
    offenders.length > 0 && panel({ id: "forfeits" }, "Forfeits", ...offenders, listOf(forfeited)),
    panel({ id: "played" }, "Games", note(games.length < standings.games ? share : hint),
      listOf(played)),
  ];
  return { title: event || names || "TZAAR match", parts };
}

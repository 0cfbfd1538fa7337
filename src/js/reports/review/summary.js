// What a player of many games should work on, with a link to each example and to each game.
import { make } from "#js/element/dom.js";
import { linkTo, notice, panel, place, row } from "#js/reports/report.js";
import { longBadge, outcomeOf, pairingOf } from "#js/reports/review/game.js";
import { percent } from "#js/viewer/chart.js";
import { COLOURS } from "#js/viewer/players.js";
import { chanceText, reasonOf } from "#js/viewer/review.js";
import { counted, marksText, SIDES } from "#js/viewer/words.js";

/** @import {Child} from "#js/element/dom.js" */
/** @import {Cost, Example, Findings, Review} from "#js/viewer/review.js" */

/** @typedef {Findings & {name: string, games: number, wins: number, worst: Example[]}} Player */

/**
 * @typedef {object} Collection
 * @property {Player[]} players
 * @property {Review[]} games
 * @property {string[]} skipped
 * @property {number} unreviewed
 */

/** @param {Review} review */
const sourceOf = ({ source }) => `${source.file}, game ${source.game}`;

/** @type {(player: Player, example: {index?: number, turn?: number}) => string} */
const linkOf = ({ name }, { index = 0, turn }) =>
  linkTo({ player: name, game: index + 1, turn: turn ?? null });

/** @type {(cost: Cost, among: Cost[], title: string) => Child[]} */
function costOf({ turns, points }, among, title) {
  const most = Math.max(1, ...among.map((cost) => cost.points));
  return [
    make("span", { class: "kind" }, title),
    make("small", {}, ` ${counted(points, "point")} in ${counted(turns, "turn")}`),
    make("i", { class: "bar", style: `width: ${percent(points / most)}` }),
  ];
}

/** @type {(player: Player, games: Review[]) => Child[]} */
const kindsOf = (player, games) => player.kinds.filter(({ turns }) => turns).map((kind) => {
  const cost = costOf(kind, player.kinds, kind.title);
  if (!kind.examples?.length) return make("p", { class: "cost" }, ...cost);
  const links = kind.examples.map((example) => make("a", { href: linkOf(player, example) },
    `${sourceOf(games[example.index ?? 0])}, turn ${example.turn} `,
    make("small", {}, counted(example.points, "point"))));
  return make("details", {},
    make("summary", { class: "cost" }, ...cost), make("p", {}, kind.advice), ...links);
});

/** @type {(player: Player, games: Review[]) => Child[]} */
const worstOf = (player, games) => player.worst.map((example) => {
  const review = games[example.index ?? 0];
  const turn = review.turns[example.turn - review.turns[0].number];
  const fall = [turn.before, turn.after].map(chanceText).join("\u00a0→\u00a0");
  const arrows = `better:${turn.best} ${turn.played}`;
  return make("a", { class: "panel", href: linkOf(player, example) },
    make("h3", {}, `Turn ${turn.number}`, turn.mark && longBadge(turn.mark)),
    make("small", {}, `${sourceOf(review)}: ${SIDES[turn.colour]}, ${fall}`),
    make("tzaar-board", { position: turn.position, arrows, "aria-hidden": true }),
    turn.mark && make("p", {}, ...reasonOf(turn)));
});

/** @type {(player: Player, games: Review[]) => Child[]} */
const gamesOf = (player, games) => games.map((review, index) => row("td", [
  make("a", { href: linkOf(player, { index }) }, make("bdi", {}, pairingOf(review)),
    make("small", {}, `${sourceOf(review)} · ${outcomeOf(review)}`)),
  ...COLOURS.map((colour) => review.sides[colour].accuracy)
    .map((accuracy) => (accuracy === null ? "–" : `${accuracy}%`)),
]));

/** @param {Collection} collection */
export function summaryOf({ players, games, skipped, unreviewed }) {
  const player = players.find(({ name }) => name === place("player")) ?? players[0];
  const title = `TZAAR review of ${counted(games.length, "game")}`;
  const tabs = players.map(({ name }) => make("a",
    { href: linkTo({ player: name }), "aria-current": name === player.name }, name));
  const score = [
    `${counted(player.games, "game")}, ${player.wins} won`,
    player.accuracy !== null && `accuracy ${player.accuracy}%`,
    marksText(player.marks),
  ];
  const { chosen, text } = games[0].strength;
  const whose = chosen ? text : "Each game's chances are for the strength of its own players.";
  const parts = [
    make("header", {}, make("h1", {}, title),
      tabs.length > 1 && make("nav", { id: "names", "aria-label": "Player" }, ...tabs),
      unreviewed > 0 && notice(`The review was stopped early, ${
        counted(unreviewed, "game")} short. All that follows leaves those out.`)),
    make("section", { id: "verdict", class: "panel" },
      make("h2", { class: "title" }, make("bdi", {}, player.name)),
      make("p", { class: "faint" }, score.filter(Boolean).join(" · ")),
      make("p", { id: "advice" }, player.advice)),
    panel({ id: "stages" }, "Points lost, by stage",
      ...player.stages.map((cost) =>
        make("p", { class: "cost" }, ...costOf(cost, player.stages, cost.stage))),
      make("p", { class: "note" }, `A point is one percent of winning chance. ${whose}`)),
    panel({ id: "kinds" }, "Points lost, by kind of mistake", ...kindsOf(player, games)),
    player.worst.length > 0 && panel({ id: "worst", class: undefined }, "Worst positions",
      make("div", {}, ...worstOf(player, games))),
    panel({ id: "games" }, "Games, and each side's accuracy", make("table", { class: "games" },
      row("th", ["Game", ...Object.values(SIDES)]), ...gamesOf(player, games))),
    skipped.length > 0 && panel({ id: "skipped" }, "Skipped",
      make("ul", {}, ...skipped.map((cause) => make("li", {}, cause)))),
  ];
  return { title, parts };
}

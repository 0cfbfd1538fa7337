// What a player of many games should work on, with a link to each game.
import { append, emptied, part } from "../../draw/dom.js";
import { BoardView } from "../../js/board/view/board.js";
import { MARKS, SIDES } from "../../js/board/view/words.js";
import { appendBadge, appendReason, arrowsOf, nameOf } from "./parts.js";
import { percentOf, resultText, worthText } from "./parts.js";

/** @typedef {import("./parts.js").Review} Review */
/** @typedef {{turns: number, points: number}} Tally */

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {number} games
 * @property {number} wins
 * @property {string} advice
 * @property {Record<string, number>} marks
 * @property {(Tally & {stage: string})[]} stages
 * @property {(Tally & {title: string})[]} kinds
 * @property {{index: number, turn: number}[]} worst
 */

/** @typedef {{players: Player[], skipped: string[], games: Review[]}} Collection */

/**
 * @param {number} count
 * @param {string} noun
 */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {Review} review */
const pairingOf = (review) => `${nameOf(review, "white")} \u2013 ${nameOf(review, "black")}`;

/** @param {Review} review */
const sourceOf = ({ source }) => `${source.file}, game ${source.game}`;

/**
 * @param {Element} table
 * @param {"th" | "td"} tag
 * @param {(string | number)[]} texts
 */
function appendRow(table, tag, texts) {
  const row = append(table, "tr");
  return texts.map((text) => append(row, tag, text));
}

/**
 * @param {string} selector
 * @param {(Tally & {title: string})[]} tallies
 */
function fillTallies(selector, tallies) {
  const table = emptied(selector);
  const most = Math.max(1, ...tallies.map(({ points }) => points));
  appendRow(table, "th", ["", "Turns", "Points", "Per turn"]);
  for (const { title, turns, points } of tallies.filter((tally) => tally.turns)) {
    const perTurn = (Math.round(10 * points / turns) / 10).toFixed(1);
    const [label] = appendRow(table, "td", [title, turns, points, perTurn]);
    append(label, "i", "", { class: "bar" }).style.width = `${100 * points / most}%`;
  }
}

/**
 * @param {Player} player
 * @param {Review[]} games
 */
function fillWorst({ worst }, games) {
  part("#worst").hidden = !worst.length;
  const cards = emptied("#worst div");
  for (const { index, turn: number } of worst) {
    const review = games[index];
    const turn = review.turns[number - 1];
    const href = `#game=${index + 1}&turn=${number}`;
    const card = append(cards, "a", "", { class: "panel worst", href });
    const fall = [turn.before, turn.after].map(worthText).join("\u00a0\u2192\u00a0");
    appendBadge(append(card, "h3", `Turn ${number}`), turn.mark ?? "");
    append(card, "small", `${sourceOf(review)}: ${SIDES[turn.colour]}, ${fall}`);
    new BoardView(card).show({ position: turn.position, arrows: arrowsOf(turn) });
    appendReason(append(card, "p"), turn);
  }
}

/** @param {Collection} collection */
function showPlayer({ players, games }, chosen = 0) {
  const player = players[chosen];
  [...part("#names").children].forEach((tab, index) => (tab.ariaPressed = `${index === chosen}`));
  const marks = Object.entries(player.marks).filter(([, count]) => count)
    .map(([mark, count]) => `${count}\u00a0${count === 1 ? MARKS[mark].one : MARKS[mark].many}`);
  part("#name").textContent = player.name;
  part("#score").textContent =
    `${counted(player.games, "game")}, ${player.wins} won. ${marks.join(", ")}`;
  part("#advice").textContent = player.advice;
  fillTallies("#stages", player.stages.map((tally) => ({ ...tally, title: tally.stage })));
  fillTallies("#kinds", player.kinds);
  fillWorst(player, games);
}

/** @param {Review[]} games */
function fillGames(games) {
  const table = part("#games");
  appendRow(table, "th", ["", ...Object.values(SIDES)]);
  games.forEach((review, index) => {
    const lost = Object.keys(SIDES).map((side) => review.turns
      .filter(({ colour }) => colour === side)
      .reduce((sum, { before, after }) => sum + percentOf(before) - percentOf(after), 0));
    const [cell] = appendRow(table, "td", ["", ...lost]);
    const link = append(cell, "a", "", { href: `#game=${index + 1}` });
    append(link, "span", pairingOf(review));
    append(link, "small", `${sourceOf(review)} \u00b7 ${resultText(review)}`);
  });
}

/** @param {Collection} collection */
export function fillSummary(collection) {
  const { players, games, skipped } = collection;
  part("#count").textContent = `TZAAR review of ${counted(games.length, "game")}`;
  part("#names").hidden = players.length < 2;
  players.forEach(({ name }, index) => {
    const tab = append(part("#names"), "button");
    append(tab, "bdi", name);
    tab.onclick = () => showPlayer(collection, index);
  });
  showPlayer(collection);
  fillGames(games);
  part("#skipped").hidden = !skipped.length;
  for (const cause of skipped) append(part("#skipped ul"), "li", cause);
}

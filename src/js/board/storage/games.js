// The stored games, which all tabs share. A game that finds no room waits in its tab's own storage.
import { upgradeGame, upgradeReview } from "./release-0.2.js";
import { keysAfter, randomId, read, write } from "./storage.js";

/** @import {Colour, Result, Review} from "../engine/protocol.js" */
/** @import {Clocks} from "../game/clocks.js" */

/**
 * @typedef {object} Game What was played. How a tab shows it is a View, in views.js.
 * @property {2} format
 * @property {string} id
 * @property {string} revision new at each write to the shared storage; "" before the first
 * @property {number} date when it was played
 * @property {number} changed when it was last changed; 0 if never
 * @property {string} record
 * @property {string} title
 * @property {string} summary
 * @property {Record<Colour, string>} [players] "level N", "rating N", or "" for a person; absent
 *   if the game was not played here
 * @property {Record<string, string>} [choices] those of the form that started it
 * @property {Clocks} [clocks]
 * @property {Record<string, Result | null>} [formerResults] of former main lines, by their turns
 */

/**
 * @typedef {Review & {line: string, summary?: string, choice: string}} StoredReview With the turns
 *   and the summary of the game as it was then, and the strength that was asked for.
 */

const GAME = "game.";
const REVIEW = "review.";
const UNSAVED = "unsaved";

/** @type {Set<Game>} */
const unsaved = new Set(read("sessionStorage", UNSAVED));

/** @type {Promise<boolean> | undefined} */
let persisting;

/**
 * @param {string} id
 * @returns {Game | undefined}
 */
function sharedGame(id) {
  const stored = read("localStorage", GAME + id);
  if (!stored?.record) return;
  return stored.format ? stored : upgradeGame(stored);
}

/** @param {string} id */
const unsavedGame = (id) => [...unsaved].find((game) => game.id === id);

/** @param {string} id */
export const findGame = (id) => unsavedGame(id) ?? sharedGame(id);

export const hasUnsavedGames = () => unsaved.size > 0;

/** The latest first. */
export function allGames() {
  const ids = new Set([...keysAfter(GAME), ...[...unsaved].map(({ id }) => id)]);
  return [...ids].flatMap((id) => findGame(id) ?? []).sort((a, b) => b.date - a.date);
}

/**
 * @param {string} id of its game
 * @returns {StoredReview | undefined}
 */
export const findReview = (id) =>
  read("localStorage", REVIEW + id) ?? upgradeReview(read("localStorage", GAME + id)?.review);

/**
 * A review can be made again, so where there is no room, the oldest give way.
 * @param {string} key
 * @param {unknown} value
 */
function writeShared(key, value) {
  if (write("localStorage", key, value)) return true;
  return allGames().reverse().some(({ id }) => {
    const { review, ...rest } = read("localStorage", GAME + id) ?? {};
    if (review) write("localStorage", GAME + id, rest);
    write("localStorage", REVIEW + id, undefined);
    return write("localStorage", key, value);
  });
}

/**
 * @param {string} id of its game
 * @param {StoredReview} review
 */
export const saveReview = (id, review) => findGame(id) && writeShared(REVIEW + id, review);

/** @param {Game} game */
function share(game) {
  const revision = randomId();
  const oldReview = upgradeReview(read("localStorage", GAME + game.id)?.review);
  if (!writeShared(GAME + game.id, { ...game, revision })) return;
  game.revision = revision;
  unsaved.delete(game);
  if (oldReview && !findReview(game.id)) saveReview(game.id, oldReview);
}

/**
 * Tries again to store the games that found no room. If another tab has changed one meanwhile,
 * both hold turns that somebody played, so this tab's becomes a copy.
 */
export function retryUnsavedGames() {
  for (const game of unsaved) {
    const shared = sharedGame(game.id);
    if (shared && shared.revision !== game.revision)
      Object.assign(game, { id: randomId(), revision: "" });
    if (shared || !game.revision) share(game);
    else unsaved.delete(game);
  }
  write("sessionStorage", UNSAVED, [...unsaved]);
}

/** @param {Game} game in place of the one with its id. Its revision is brought up to date */
export function saveGame(game) {
  unsaved.delete(unsavedGame(game.id) ?? game);
  unsaved.add(game);
  share(game);
  // Otherwise a browser that is short of room may clear the storage.
  persisting ??= globalThis.navigator?.storage?.persist?.().catch(() => false);
  write("sessionStorage", UNSAVED, [...unsaved]);
}

/** @param {string} id */
export function deleteGame(id) {
  for (const game of unsaved) if (game.id === id) unsaved.delete(game);
  for (const prefix of [GAME, REVIEW]) write("localStorage", prefix + id, undefined);
  retryUnsavedGames();
}

/**
 * The record as it leaves the board: with the day of play, if it was played here.
 * @param {Game} game
 */
export function datedRecord({ record, players, date }) {
  const day = new Date(date).toLocaleDateString("sv");
  return players ? record.replace("CA[UTF-8]", `$&DT[${day}]`) : record;
}

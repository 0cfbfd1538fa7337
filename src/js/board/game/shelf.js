// Keeps games in the browser. A tab's own game is in its session storage, so that two tabs have two
// games, and every game is also on the shelf, in the local storage that all tabs share.

/** @import {Game} from "./table.js" */

const GAME = "tzaar.game.";
const OWN_GAME = "tzaar.own";

/**
 * @param {"localStorage" | "sessionStorage"} store merely naming one throws if storage is forbidden
 * @param {string} key
 */
function read(store, key) {
  try {
    return JSON.parse(window[store].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {"localStorage" | "sessionStorage"} store
 * @param {string} key
 * @param {unknown} value
 */
function write(store, key, value) {
  try {
    window[store].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} name */
export const setting = (name) => read("localStorage", `tzaar.${name}`);

/**
 * @param {string} name
 * @param {unknown} value
 */
export const keepSetting = (name, value) => write("localStorage", `tzaar.${name}`, value);

export const randomWord = () => `${crypto.getRandomValues(new BigUint64Array(1))[0]}`;

/** @returns {Game[]} the latest first */
export function shelvedGames() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(GAME))
      .map((key) => read("localStorage", key)).filter((game) => game?.record)
      .sort((a, b) => b.date - a.date);
  } catch {
    return [];
  }
}

/** @returns {Game | undefined} the game that this tab had before a reload, or else the latest */
export const gameToResume = () => read("sessionStorage", OWN_GAME) ?? shelvedGames()[0];

/** @param {string} id */
export const discardGame = (id) => localStorage.removeItem(GAME + id);

/**
 * A review can be made again, so when the shelf is full, the oldest make room for the game.
 * @param {Game} game
 */
function shelve(game) {
  if (write("localStorage", GAME + game.id, game)) return true;
  return shelvedGames().reverse().some((old) => old.review
    && write("localStorage", GAME + old.id, { ...old, review: undefined })
    && write("localStorage", GAME + game.id, game));
}

/**
 * If another tab has changed the same game, this tab's changes go to a copy.
 * @param {Game} game
 * @param {boolean} isBlank whether it is a new game, with nothing yet that is worth a place
 * @returns {boolean} whether it is safe
 */
export function keepGame(game, isBlank) {
  const before = read("sessionStorage", OWN_GAME);
  const shelved = read("localStorage", GAME + game.id);
  const isStale = before?.id === game.id && shelved && shelved.record !== before.record;
  const isChanged = before?.record !== game.record;
  if (isStale && isChanged) game.id = randomWord();
  game.date = Date.now();
  const needsNoPlace = (isStale && !isChanged) || (isBlank && !shelved);
  return (needsNoPlace || shelve(game)) && write("sessionStorage", OWN_GAME, game);
}

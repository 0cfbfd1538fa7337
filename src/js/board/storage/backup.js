// One file with all that the browser keeps of a player: games, clocks, reviews and rated results.
import { addResults, allResults } from "../game/rating.js";
import { allGames, findGame, findReview, saveGame, saveReview } from "./games.js";
import { keepSetting, randomId, setting } from "./storage.js";

/** @import {RatedResult} from "../game/rating.js" */
/** @import {Game, StoredReview} from "./games.js" */

export const MAX_BACKUP_BYTES = 32 << 20;

/** Safari clears a site's storage after seven days without a visit. */
const DUE_AFTER_MS = 3 * 24 * 3600 * 1000;
const DUE_AFTER_GAMES = 5;

export function makeBackup() {
  const games = allGames().map((game) => ({ ...game, review: findReview(game.id) }));
  keepSetting("backup", Date.now());
  return `${JSON.stringify({ tzaar_backup: 1, games, results: allResults() })}\n`;
}

/** @returns {number} how many games are in no backup, if one is due; or else 0 */
export function gamesDueForBackup() {
  const last = setting("backup") ?? 0;
  const games = allGames().filter(({ changed }) => changed > last);
  const isLate = games.some(({ changed }) => Date.now() - changed > DUE_AFTER_MS);
  return isLate || games.length >= DUE_AFTER_GAMES ? games.length : 0;
}

/** @param {string} text */
export const isBackup = (text) => /^\s*\{/.test(text) && /"tzaar_backup"/.test(text);

/** @param {Game & {review?: StoredReview}} game */
function isSound({ format, id, date, changed, record, title, summary, players, clocks, review }) {
  const sides = players ? [players.white, players.black] : [];
  const times = clocks ? [clocks.white, clocks.black, clocks.increment] : [];
  return format === 2 && /^\d{1,20}$/.test(id)
    && [id, record, title, summary].every((text) => typeof text === "string")
    && [date, changed, ...times].every(Number.isFinite)
    && sides.every((player) => /^((level|rating) \d+)?$/.test(player))
    && (!clocks || !!clocks.past) && (!review || Array.isArray(review.turns));
}

/** @param {RatedResult} result */
const isSoundResult = ({ date, rating = 0, score = 0 }) =>
  [date, rating, score].every(Number.isFinite);

/** @param {string} text */
function parseBackup(text) {
  try {
    const { tzaar_backup: version, games, results } = JSON.parse(text);
    if (version !== 1) return { version };
    if (results.every(isSoundResult) && games.every(isSound)) return { version, games, results };
  } catch {
    // Whatever could not be read, the cause is the same to the user.
  }
  throw new Error("This backup is damaged: part of it was cut off or changed");
}

/**
 * Adds what the browser lacks, and replaces nothing. Another version of a game becomes a copy.
 * @param {string} text
 * @returns {{added: number, total: number}} games
 */
export function restoreBackup(text) {
  const { version, games, results } = parseBackup(text);
  if (version !== 1) throw new Error("This backup was made by a later release of the board");
  const known = new Set(allGames().map(({ date, record }) => date + record));
  let added = 0;
  for (const { review, ...game } of games) {
    if (known.has(game.date + game.record)) continue;
    const id = findGame(game.id) ? randomId() : game.id;
    saveGame({ ...game, id, revision: "" });
    if (review) saveReview(id, review);
    added++;
  }
  addResults(results);
  return { added, total: games.length };
}

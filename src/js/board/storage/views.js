// How a tab shows its game. Each tab has its own view, and a new tab starts from the last one used.
import { allGames, findGame } from "./games.js";
import { upgradeGame, upgradeView } from "./release-0.2.js";
import { read, write } from "./storage.js";

/** @import {Game} from "./games.js" */

/**
 * @typedef {object} View
 * @property {string} id of the game
 * @property {"play" | "study" | "retry" | "setup" | "puzzle"} mode
 * @property {number} [node] the cursor; by default the end of the main line
 * @property {string} [half] a first action that was tried there
 * @property {boolean} [flipped]
 * @property {string} [strength] whose chances to show, as `review` takes it; "" for the players'
 * @property {string} [draft] the position that is being set up
 * @property {string} [puzzle] the position of the puzzle that was last set
 * @property {Game} [blank] a new game in which nothing has happened, and which is not stored yet
 * @property {string} [revision] the one that this tab wrote. While the game has it, the tab owns it
 * @property {Game["clocks"]} [clocks] as they have run since that revision
 * @property {{what: string, game: Game, node: number}[]} [undo] from before each of the last losses
 */

const UNSTORED = { revision: "", changed: 0 };

/**
 * @param {Game} game
 * @returns {View} the one in which it opens
 */
export function firstView({ id, players }) {
  const { draft } = read("localStorage", `game.${id}`) ?? {};
  const flipped = !!players?.white && !players.black;
  return { id, mode: players ? "play" : "study", flipped, draft };
}

/** @returns {View | undefined} */
function viewLeftByRelease02() {
  const own = read("sessionStorage", "own");
  if (own) return { ...upgradeView(own), blank: { ...upgradeGame(own), ...UNSTORED } };
  const [latest] = allGames();
  const stored = latest && read("localStorage", `game.${latest.id}`);
  return stored?.mode && upgradeView(stored);
}

/** @returns {{game: Game, view: View} | undefined} what to show when the page loads */
export function lastView() {
  /** @type {View | undefined} */
  const view = read("sessionStorage", "view") ?? read("localStorage", "view")
    ?? viewLeftByRelease02();
  const game = view && (findGame(view.id) ?? view.blank);
  if (game) return { game, view };
  const [latest] = allGames();
  return latest && { game: latest, view: { ...firstView(latest), draft: view?.draft } };
}

/**
 * @param {View} view
 * @param {boolean} isUsed whether it is the one that the user is at
 */
export function saveView(view, isUsed) {
  const lasting = { ...view, undo: undefined };
  if (!write("sessionStorage", "view", view)) write("sessionStorage", "view", lasting);
  if (isUsed) write("localStorage", "view", { ...lasting, revision: undefined });
}

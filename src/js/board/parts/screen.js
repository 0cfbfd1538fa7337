// Draws what every mode has: the board, the players, and the card that says what to do.
import "#js/element/board.js";
import { all, byId, fill, make, setAttributes } from "#js/element/dom.js";
import { button } from "#js/viewer/commands.js";
import { players } from "#js/viewer/players.js";
import { withActions } from "#js/viewer/turns.js";
import { SIDES } from "#js/viewer/words.js";
import { clockText } from "../game/clocks.js";
import { withShortNames } from "../game/narration.js";
import { hasUnsavedGames } from "../storage/games.js";

/** @import {Child} from "#js/element/dom.js" */
/** @import {Arrow, BoardProperties, TzaarBoard} from "#js/element/types.js" */
/** @import {Colour} from "../engine/protocol.js" */
/** @import {Job} from "../engine/search-session.js" */
/** @import {Tab} from "../game/tab.js" */

/**
 * @typedef {object} Display What a mode wants shown, and searched.
 * @property {BoardProperties & {position: string, arrows: Arrow[]}} board
 * @property {Colour | null} mover
 * @property {string} headline
 * @property {Child[]} [due] which action is due, with its buttons
 * @property {Child[]} [verdict] why the game ended, or a turn was bad
 * @property {Child[]} [message] in whose place a notice is shown
 * @property {Child[]} [offers] buttons for what to do next
 * @property {Job} [job]
 */

/**
 * @typedef {object} Input What the user does on the board.
 * @property {(point: string) => unknown} tap with "" for none of the points
 * @property {(point: string) => unknown} lift
 * @property {(from: string, to: string) => unknown} release
 */

/**
 * @typedef {object} Mode
 * @property {() => Display} show also draws the mode's own panels
 * @property {Input} input
 * @property {() => void} [leave]
 */

const SHORT_OF_TIME = 20;
const UNMARKED = { targets: {}, selected: "", movable: [], arrows: [], marks: {} };

/**
 * A sentence of a message.
 * @param {string} text
 * @param {string} [tone] its class
 */
export const say = (text, tone) =>
  text && make("span", { class: tone }, ...withActions(`${text} `));

/** Whether the user can get at the board. A question about the game does not count against that. */
export const isBoardAtHand = () =>
  !document.hidden && !byId("main").inert && !all("dialog[open]:not(#question-dialog)").length;

export class Screen {
  #board = /** @type {TzaarBoard} */ (byId("board"));
  #tab;

  /**
   * @param {Tab} tab
   * @param {() => Input} input that of the mode of the moment
   */
  constructor(tab, input) {
    this.#tab = tab;
    // Each waits its turn, so that a quick hand acts on the position that it has just made.
    const board = this.#board;
    board.addEventListener("tap", ({ detail }) => tab.run(() => input().tap(detail.point)));
    board.addEventListener("lift", ({ detail }) => tab.run(() => input().lift(detail.point)));
    board.addEventListener("release", ({ detail: { from, to } }) =>
      tab.run(() => input().release(from, to)));
    for (const type of ["tap", "lift", "release"])
      board.addEventListener(type, (event) => event.preventDefault());
  }

  /** The one on the board, which need not be the game's. */
  get position() {
    return this.#board.position ?? "";
  }

  showMode() {
    const { mode } = this.#tab.view;
    document.body.dataset.mode = mode;
    byId("panels").scrollTop = 0;
    for (const part of all("[data-modes]")) part.hidden = !part.dataset.modes?.includes(mode);
    for (const link of all("[data-current]"))
      setAttributes(link, { "aria-current": link.dataset.current?.includes(mode) });
  }

  /** @param {Display} display */
  show({ board, mover, headline, due = [], verdict = [], message = [], offers = [] }) {
    const { view, notice, preview, showsGame, showsThreats } = this.#tab;
    const { position, flipped = view.flipped } = board;
    const shown = preview ? { position: preview } : board;
    Object.assign(this.#board, { ...UNMARKED, ...shown, flipped });
    const names = { white: this.#nameOf("white"), black: this.#nameOf("black") };
    const detail = (/** @type {Colour} */ colour) => this.#clockOf(colour);
    fill(byId("players"), players({ position, names, mover, flipped: !!flipped, detail }));
    fill(byId("headline"), [headline]);
    fill(byId("due"), due);
    fill(byId("message"), [...verdict, ...notice ? [say(notice.text, notice.tone)] : message]);
    const loss = showsGame && view.undo?.at(-1);
    fill(byId("offers"), [...offers, loss && button("undo", {}, `Bring back the ${loss.what}`)]);
    for (const toggle of all("[data-do=threats]"))
      setAttributes(toggle, { "aria-pressed": showsThreats });
    byId("unsaved").hidden = !hasUnsavedGames();
    setAttributes(byId("main"), { "aria-busy": false });
    document.title = `${headline} · TZAAR`;
  }

  /** @param {Colour} colour */
  #nameOf(colour) {
    const { state, you, showsGame } = this.#tab;
    const name = state[colour].name ?? (colour === you && "You");
    return showsGame && name ? withShortNames(name) : SIDES[colour];
  }

  /** @param {Colour} colour */
  #clockOf(colour) {
    const { clocks, view, state: { record: { result } } } = this.#tab;
    if (!clocks || view.mode !== "play") return;
    const seconds = result?.reason === "time" && result.winner !== colour ? 0 : clocks[colour];
    const look = { class: seconds < SHORT_OF_TIME ? "clock short" : "clock", role: "timer" };
    return make("span", look, clockText(seconds));
  }
}

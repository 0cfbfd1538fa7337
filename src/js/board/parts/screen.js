// Draws what every mode has: the board, the players, and the card that says what to do.
import { BoardView } from "../view/board.js";
import { Cursor } from "./cursor.js";
import { all, byId, fill, make } from "./dom.js";
import { showPlayers } from "./players.js";
import { listenToPointer } from "./pointer.js";

/** @import {Job} from "../engine/thinker.js" */
/** @import {Table} from "../game/table.js" */
/** @import {Colour, Scene} from "../view/board.js" */
/** @import {Child} from "./dom.js" */
/** @import {Hand} from "./pointer.js" */

/**
 * @typedef {object} Sight What a mode wants shown, and thought about.
 * @property {Scene} scene
 * @property {Colour | null} mover
 * @property {string} headline
 * @property {Child[]} [due] which action is due, with its buttons
 * @property {Child[]} message
 * @property {Child[]} [offers] buttons for what to do next
 * @property {Job} [job]
 */

/**
 * @typedef {object} Mode
 * @property {() => Sight} show also draws the mode's own panels
 * @property {Hand} hand
 * @property {() => void} [leave]
 */

/**
 * A sentence of a message.
 * @param {string} text
 * @param {string} [tone] its class
 */
export function say(text, tone) {
  // A line would otherwise break at the hyphen of an action.
  const parts = `${text} `.split(/([a-i]\d-[a-i]\d)/)
    .map((part, index) => (index % 2 ? make("span", { class: "turn" }, part) : part));
  return text && make("span", { class: tone }, ...parts);
}

export class Screen {
  #view = new BoardView(byId("board"));
  #cursor;
  #table;

  /**
   * @param {Table} table
   * @param {() => Hand} hand that of the mode of the moment
   */
  constructor(table, hand) {
    this.#table = table;
    // Each waits its turn, so that a quick hand acts on the position that it has just made.
    /** @type {Hand} */
    const patient = {
      canLift: (point) => hand().canLift(point),
      tap: (point) => table.run(() => hand().tap(point)),
      lift: (point) => table.run(() => hand().lift(point)),
      drop: (from, to) => table.run(() => hand().drop(from, to)),
    };
    listenToPointer(this.#view, patient);
    this.#cursor = new Cursor(this.#view, patient);
  }

  showMode() {
    const { mode } = this.#table.game;
    document.body.dataset.mode = mode;
    scrollTo(0, 0);
    for (const part of all("[data-modes]")) part.hidden = !part.dataset.modes?.includes(mode);
    byId("play-tab").ariaCurrent = `${mode === "play"}`;
    byId("study-tab").ariaCurrent = `${mode !== "play"}`;
  }

  /** @param {Sight} sight */
  show({ scene, mover, headline, due = [], message, offers = [] }) {
    const { game, notice, slide, isKept, showsThreats } = this.#table;
    this.#view.show({ slide, ...scene, flipped: game.flipped });
    this.#cursor.name(scene);
    showPlayers(this.#table, scene.position, mover);
    fill(byId("headline"), [headline]);
    fill(byId("due"), due);
    fill(byId("message"), notice ? [say(notice.text, notice.tone)] : message);
    fill(byId("offers"), offers);
    for (const toggle of all("[data-do=threats]")) toggle.ariaPressed = `${showsThreats}`;
    byId("unkept").hidden = isKept;
    byId("main").ariaBusy = "false";
    document.title = `${headline} · TZAAR`;
  }
}

// A position to try turns in, apart from the game: for Try again, and for puzzles.
import { moverOf } from "#js/element/position.js";
import { stateOf } from "../engine/record-session.js";

/** @import {State} from "../engine/protocol.js" */
/** @import {RecordSession} from "../engine/record-session.js" */

export class Exercise {
  state = /** @type {State} */ ({});
  /** The position before the turn that is being tried. */
  start = "";
  /** @type {string[]} What has been played of that turn. */
  actions = [];
  #session;

  /** @param {RecordSession} session */
  constructor(session) {
    this.#session = session;
  }

  /** The turn, once it is whole. */
  get turn() {
    const isWhole = this.actions.length > 0 && this.state.phase !== "second";
    return isWhole ? this.state.history[0] : "";
  }

  /**
   * @param {string} position
   * @param {string} [turn] to play there first, so that it shows as the last one
   */
  async pose(position, turn) {
    this.state = await this.#stateAfter(position, turn ? [turn] : []);
    this.start = this.state.position;
    this.actions = [];
  }

  /** @param {string} action or a whole turn */
  async play(action) {
    this.state = await this.#stateAfter(this.start, [...this.actions, action]);
    this.actions.push(action);
  }

  /**
   * @param {string} position
   * @param {string[]} actions of the side to move
   */
  #stateAfter(position, actions) {
    return this.#session.aside(async (send) => {
      await send(`setup ${position}`);
      for (const action of actions) await send(`play ${moverOf(position)} ${action}`);
      return stateOf(send);
    });
  }
}

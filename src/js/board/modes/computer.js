// The computer's turn in a game: finding it, and showing it an action at a time.
import { positionAfter } from "#js/element/position.js";
import { SIDES } from "#js/viewer/words.js";
import { FULL_STRENGTH } from "../engine/scale.js";
import { lastTurnText } from "../game/narration.js";
import { say } from "../parts/screen.js";

/** @import {State} from "../engine/protocol.js" */
/** @import {Job, Search} from "../engine/search-session.js" */
/** @import {Tab} from "../game/tab.js" */
/** @import {Display} from "../parts/screen.js" */

/** Full strength always opens alike, so the level below, which varies, plays this many turns. */
const VARIED_TURNS = 2;
/** It waits before each action, so that the eye can follow. */
const PAUSE_MS = { place: 250, move: 550 };
/** What it keeps back from its clock, for the page to show its turn. */
const OVERHEAD_MS = 300;

export class Computer {
  /** @type {{state: State, first?: string} | null} */
  #found = null;
  #tab;
  #play;

  /**
   * @param {Tab} tab
   * @param {(turn: string) => Promise<unknown>} play
   */
  constructor(tab, play) {
    this.#tab = tab;
    this.#play = play;
  }

  /** @param {State} state */
  hasFoundTurn(state) {
    return this.#found?.state === state;
  }

  /**
   * @param {State} state
   * @returns {Partial<Display>}
   */
  describe(state) {
    const { mover: colour, position } = state;
    const headline = `${SIDES[colour]} is thinking…`;
    const turn = this.hasFoundTurn(state) && this.#found?.first;
    if (!turn) return { headline };
    // The turn is half played, so its side is still to move.
    const after = positionAfter(position, turn).replace(/ .*/, ` ${colour[0]} 2`);
    const message = [say(lastTurnText({ colour, turn, position }, null), "played")];
    return { headline, message, board: { position: after, arrows: [{ turn, kind: "played" }] } };
  }

  /**
   * @param {State} state
   * @param {string} strength
   * @returns {Job}
   */
  job(state, strength) {
    return { key: state, run: (search) => this.#move(search, state, strength) };
  }

  /**
   * @param {Search} search
   * @param {State} state
   * @param {string} strength
   */
  async #think(search, state, strength) {
    const { clocks, game: { id, choices } } = this.#tab;
    const isVaried = strength === FULL_STRENGTH && state.history.length < VARIED_TURNS
      && choices?.start === "fixed";
    await search.follow(state);
    await search.send(`set_option ${isVaried ? "level 9" : strength}`);
    await search.send(`set_option seed ${id}`);
    await search.send(`set_option overhead ${OVERHEAD_MS}`);
    await search.send(`time_settings ${clocks ? `${clocks[state.mover]} 0 0` : "0 1 0"}`);
    if (clocks) await search.send(`time_increment ${clocks.increment}`);
    return search.send(`genmove ${state.mover}`);
  }

  /**
   * @param {Search} search
   * @param {State} state
   * @param {string} strength
   */
  async #move(search, state, strength) {
    const tab = this.#tab;
    const pause = state.phase === "place" ? PAUSE_MS.place : PAUSE_MS.move;
    const started = performance.now();
    const turn = await this.#think(search, state, strength);
    const [first, second = "pass"] = turn.split(",");
    try {
      this.#found = { state };
      tab.redraw();
      await search.pause(started + pause - performance.now());
      if (second !== "pass") {
        this.#found = { state, first };
        tab.redraw();
        await search.pause(pause);
      }
      await tab.refresh(() => !search.signal.aborted && tab.isOwner && this.#play(turn));
    } finally {
      this.#found = null;
    }
  }
}

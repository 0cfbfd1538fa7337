// The game on the board. Changes wait their turn; after each it is kept, and the page redrawn.
import { messageOf } from "../engine/link.js";
import { endOfLine } from "../engine/protocol.js";
import { restore } from "../engine/referee.js";
import { reasonText, SIDES } from "../view/words.js";
import { counted } from "./narration.js";
import { keepGame, randomWord } from "./shelf.js";

/** @import {Judgement, Send, State} from "../engine/protocol.js" */
/** @import {Place, Referee} from "../engine/referee.js" */
/** @import {Colour} from "../view/board.js" */
/** @import {Times} from "./clock.js" */

/**
 * @typedef {object} Sitting What a record does not hold.
 * @property {"play" | "study" | "retry" | "setup"} mode
 * @property {Record<Colour, number>} [levels] 0 for a person; none if the game was not played here
 * @property {Record<string, string>} [choices] those of the form that started it
 * @property {Times} [times]
 * @property {boolean} [flipped]
 * @property {boolean} [paused]
 * @property {string} [draft] the position that is being set up
 * @property {{line: string, turns: Judgement[]}} [review] and the main line that it is of
 */

/**
 * @typedef {Place & Sitting & {id: string, date: number, title: string, summary: string}} Game
 */

/** @typedef {{text: string, tone: "fault" | "faint"}} Notice */

/**
 * The engine's error without its fixed phrase, as a sentence.
 * @param {unknown} error
 */
export function causeOf(error) {
  const cause = messageOf(error).replace(/^(illegal \w+|syntax error|cannot load file): /, "");
  return cause.replace(/^[a-z](?!\d)/, (letter) => letter.toUpperCase()).replace(/\.?$/, ".");
}

/**
 * @param {State} state
 * @returns {{title: string, summary: string}} how the list of games shows it
 */
function labelsOf(state) {
  const { result } = state.record;
  const turns = endOfLine(state);
  const end = result ? `${SIDES[result.winner]} won: ${reasonText(result)}` : "Unfinished";
  return {
    title: `${state.white.name ?? SIDES.white} – ${state.black.name ?? SIDES.black}`,
    summary: turns ? `${end} · ${counted(turns, "turn")}` : "A position",
  };
}

export class Table {
  // Nothing reads these two before the first game has begun.
  game = /** @type {Game} */ ({});
  state = /** @type {State} */ ({});
  /** @type {Notice | null} What the last change had to say. */
  notice = null;
  /** @type {string | undefined} The action that the last change played. */
  slide;
  isKept = true;
  showsThreats = false;
  #queue = Promise.resolve();
  #onChange;

  /**
   * @param {Referee} referee
   * @param {() => void} onChange
   */
  constructor(referee, onChange) {
    this.referee = referee;
    this.#onChange = onChange;
  }

  /** The side of the one person who plays against the computer. */
  get you() {
    const { white, black } = this.game.levels ?? {};
    return !white === !black ? null : white ? "black" : "white";
  }

  /**
   * Runs a change once the earlier ones are done. If it fails, the page says why.
   * @param {() => unknown} change
   */
  run(change) {
    return this.#queue = this.#queue.then(async () => {
      this.notice = null;
      this.slide = undefined;
      try {
        await change();
      } catch (error) {
        this.notice = { text: causeOf(error), tone: "fault" };
      }
      this.keep();
      this.redraw();
    }).catch(reportError);
  }

  /** @param {Notice} notice */
  tell(notice) {
    return this.run(() => (this.notice = notice));
  }

  redraw() {
    if (this.game.id) this.#onChange();
  }

  keep() {
    if (!this.game.id) return;
    const isBlank = !!this.game.levels && this.state.record.nodes.length === 1;
    this.isKept = keepGame(this.game, isBlank);
  }

  /**
   * Changes the record, or the place in it. Like all that follow, it is for use within `run`.
   * @param {(send: Send) => Promise<unknown>} work
   */
  async edit(work, game = this.game) {
    const { state, place } = await this.referee.edit(work);
    this.state = state;
    this.game = Object.assign(game, place, labelsOf(state));
  }

  /** @param {string[]} commands */
  send(...commands) {
    return this.edit(async (send) => {
      for (const command of commands) await send(command);
    });
  }

  /**
   * Puts another game on the board. The old one stays on the shelf.
   * @param {Sitting} sitting
   * @param {(send: Send) => Promise<unknown>} work
   */
  begin(sitting, work) {
    return this.edit(work, /** @type {Game} */ ({ ...sitting, id: randomWord() }));
  }

  /** @param {Game} game */
  resume(game) {
    if (game.mode === "retry") game.mode = "study";
    return this.edit(async (send) => {
      await restore(send, game);
      if (game.mode === "play") await goToEnd(send);
    }, game);
  }

  /** @param {Sitting["mode"]} mode */
  async enter(mode) {
    if (mode === "play") await this.edit(goToEnd);
    this.game.mode = mode;
  }
}

/**
 * The end of the main line, where the game itself stands.
 * @param {Send} send
 */
export async function goToEnd(send) {
  await send("goto 0");
  await send("goto end");
}

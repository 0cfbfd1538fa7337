// Makes actions of the user's taps, and says what is due. The engine's list of targets is all that
// it knows of the rules: any other move is sent too, so that the engine says what is wrong with it.
import { byId, make } from "#js/element/dom.js";
import { pieceIcon } from "#js/element/piece.js";
import { parseAction, positionAfter, TYPE_NAMES, TYPE_OF_LETTER } from "#js/element/position.js";
import { button } from "#js/viewer/commands.js";
import { opponentOf, reasonText, SIDES } from "#js/viewer/words.js";
import { lastTurnText, shortageText, threatText } from "../game/narration.js";
import { addActions } from "../parts/commands.js";
import { fieldById } from "../parts/forms.js";
import { say } from "../parts/screen.js";

/** @import {Colour, State} from "../engine/protocol.js" */
/** @import {Tab} from "../game/tab.js" */
/** @import {Display} from "../parts/screen.js" */

/**
 * @typedef {object} MovingMode One in which the user moves.
 * @property {State} [state] if it is not the game's
 * @property {() => string} obstacle why the user may not move now, or ""
 * @property {(action: string) => Promise<unknown>} act
 */

const PROMPTS = {
  place: "Choose a piece, and then an empty point for it.",
  opening: "Pick a white piece, and then a black one next to it.",
  first: "Pick a stack, and then an enemy stack for it to capture.",
  second: "Capture again, stack on one of your own, or pass.",
};

/**
 * @param {string} text
 * @param {boolean} isDue
 */
const step = (text, isDue) => make("span", { "aria-current": isDue ? "step" : undefined }, text);

export class MoveInput {
  /** A selection holds only in the state in which it was made. */
  #selection = { point: "", state: /** @type {State | null} */ (null) };
  #letter = "Z";
  #tab;
  #mode;

  /**
   * @param {Tab} tab
   * @param {() => MovingMode} mode
   */
  constructor(tab, mode) {
    this.#tab = tab;
    this.#mode = mode;
    addActions(tab, {
      pass: () => this.#act("pass"),
      choose: (letter) => (this.#letter = letter),
      threats: () => (tab.showsThreats = !tab.showsThreats),
    });
    byId("typing").addEventListener("submit", (event) => {
      event.preventDefault();
      const turn = fieldById("typed").value.replace(/[#\s]+/g, " ").trim();
      fieldById("typed").value = "";
      if (turn) tab.run(() => this.#act(turn));
    });
  }

  get #state() {
    return this.#mode().state ?? this.#tab.state;
  }

  /** The picked stack; or the chosen piece to place and, once those are used up, the next. */
  get #selected() {
    const state = this.#state;
    const letters = [this.#letter, ...Object.keys(TYPE_OF_LETTER)];
    if (state.phase === "place") return letters.find((letter) => state.targets[letter]) ?? "";
    return this.#selection.state === state ? this.#selection.point : "";
  }

  /** @param {string} point */
  lift(point) {
    const state = this.#state;
    this.#selection = { point, state };
    if (!point || state.targets[point]) return;
    const lack = state.phase === "second" ? "has nowhere to go" : "has nothing to capture";
    this.#tab.notice = { text: `${point} ${lack}. The ringed stacks can move.`, tone: "faint" };
  }

  /** @param {string} point */
  async tap(point) {
    const { stacks, targets, mover, phase } = this.#state;
    const from = this.#selected;
    if (!point || point === from) return this.lift("");
    this.#check();
    const isOwn = phase !== "place" && stacks[point]?.colour === mover;
    if (isOwn && !targets[from]?.includes(point)) return this.lift(point);
    if (from) return this.release(from, point);
    if (stacks[point])
      throw new Error(`That stack is ${opponentOf(mover)}. First pick a ${mover} one`);
  }

  /**
   * @param {string} from a point, or the letter of a piece to place
   * @param {string} to
   */
  async release(from, to) {
    const { position, targets } = this.#state;
    const action = from + (from in TYPE_OF_LETTER ? "@" : "-") + to;
    this.#check();
    const after = targets[from]?.includes(to) ? positionAfter(position, action) : undefined;
    await this.#tab.withPreview(after, () => this.#mode().act(action));
  }

  /**
   * The position, with what was just played and what can be played.
   * @param {Colour | null} you the side to speak to, and to warn
   * @returns {Display}
   */
  describe(you) {
    const state = this.#state;
    const { position, stacks, targets, mover, phase, result, last_turn: last } = state;
    const canMove = !this.#mode().obstacle();
    const own = Object.keys(stacks).filter((point) => stacks[point]?.colour === mover);
    const moves = { targets, selected: this.#selected, movable: phase === "place" ? [] : own };
    /** @type {Display["board"]} */
    const board = { position, arrows: [], ...canMove && moves };
    if (last) board.arrows.push({ turn: last.turn, kind: "played" });
    const news = last && say(lastTurnText(last, you), "played");
    if (result && (!phase || !canMove)) {
      const headline = result.winner === you ? "You win!" : `${SIDES[result.winner]} wins`;
      const verdict = [say(`${reasonText(result)}.`)];
      return { board, mover: null, headline, verdict, message: [news] };
    }
    const side = you ?? mover;
    const isPrompted = canMove && (!last || phase === "second" || phase === "opening");
    const { showsThreats } = this.#tab;
    const danger = showsThreats ? this.#addThreats(board, side) : shortageText(state, side, you);
    return {
      board,
      mover,
      headline: mover === you ? "Your turn" : `${SIDES[mover]}'s turn`,
      due: this.#due(canMove),
      message: [isPrompted ? say(PROMPTS[phase ?? "first"]) : news, say(danger, "fault")],
    };
  }

  #check() {
    const obstacle = this.#mode().obstacle();
    if (obstacle) throw new Error(obstacle);
  }

  /** @param {string} action */
  #act(action) {
    this.#check();
    return this.#mode().act(action);
  }

  /**
   * Rings what is attacked, and draws a winning threat and the attacks on the selected stack.
   * @param {Display["board"]} board
   * @param {Colour} side
   */
  #addThreats(board, side) {
    const { captures, threat } = this.#state[opponentOf(side)];
    const attacked = [...new Set(captures.map((capture) => parseAction(capture).to ?? ""))];
    const drawn = captures.filter((capture) => parseAction(capture).to === this.#selected);
    if (threat) drawn.push(threat);
    if (drawn.length) board.arrows = drawn.map((turn) => ({ turn, kind: "threat" }));
    board.marks = { attacked };
    return threatText(this.#state, side, attacked.length);
  }

  /** @param {boolean} canMove */
  #due(canMove) {
    const { phase } = this.#state;
    if (phase === "place") return canMove ? this.#piecesInHand() : [step("Place a piece", true)];
    if (phase === "opening") return [step("Open with one capture", true)];
    const canPass = canMove && phase === "second";
    const pass = { id: "pass", "aria-keyshortcuts": "P", title: "Pass (P)" };
    return [
      step("1 Capture", phase === "first"),
      step("2 Capture or stack", phase === "second"),
      canPass && button("pass", pass, "Pass"),
    ];
  }

  #piecesInHand() {
    const state = this.#state;
    return Object.entries(TYPE_OF_LETTER).map(([letter, type], index) => {
      const count = state[state.mover].in_hand?.[type];
      const look = {
        "aria-pressed": letter === this.#selected,
        "aria-keyshortcuts": index + 1,
        "aria-label": `${TYPE_NAMES[type]}, ${count} to place`,
        disabled: !count,
      };
      const label = ` ${TYPE_NAMES[type]} ×${count}`;
      return button(`choose ${letter}`, look, pieceIcon(state.mover, type), label);
    });
  }
}

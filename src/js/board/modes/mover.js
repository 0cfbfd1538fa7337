// Makes actions of the user's taps, and says what is due. The engine's list of targets is all that
// it knows of the rules: any other move is sent too, so that the engine says what is wrong with it.
import { lastTurnText, shortageText, threatText, TYPE_NAMES } from "../game/narration.js";
import { addChanges } from "../parts/commands.js";
import { button, byId, fieldById, make } from "../parts/dom.js";
import { say } from "../parts/screen.js";
import { parseAction, pieceIcon, TYPE_OF_LETTER } from "../view/board.js";
import { opponentOf, reasonText, SIDES } from "../view/words.js";

/** @import {State} from "../engine/protocol.js" */
/** @import {Table} from "../game/table.js" */
/** @import {Sight} from "../parts/screen.js" */
/** @import {Arrow, Colour} from "../view/board.js" */

/**
 * @typedef {object} Player The mode for which the user moves.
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

export class Mover {
  /** A selection holds only in the state in which it was made. */
  #selection = { point: "", state: /** @type {State | null} */ (null) };
  #letter = "Z";
  #table;
  #player;

  /**
   * @param {Table} table
   * @param {() => Player} player
   */
  constructor(table, player) {
    this.#table = table;
    this.#player = player;
    addChanges(table, {
      pass: () => this.#act("pass"),
      choose: (letter) => (this.#letter = letter),
      threats: () => (table.showsThreats = !table.showsThreats),
    });
    byId("typing").addEventListener("submit", (event) => {
      event.preventDefault();
      const turn = fieldById("typed").value.replace(/[#\s]+/g, " ").trim();
      fieldById("typed").value = "";
      if (turn) table.run(() => this.#act(turn));
    });
  }

  get #selected() {
    return this.#selection.state === this.#table.state ? this.#selection.point : "";
  }

  /** The chosen piece or, once those are used up, the next. */
  get #placing() {
    const { targets } = this.#table.state;
    return [this.#letter, ...Object.keys(TYPE_OF_LETTER)].find((letter) => targets[letter]);
  }

  /** @param {string} point */
  canLift(point) {
    const { stacks, mover, phase } = this.#table.state;
    return !this.#player().obstacle() && phase !== "place" && stacks[point]?.colour === mover;
  }

  /** @param {string} point */
  lift(point) {
    const { state } = this.#table;
    this.#selection = { point, state };
    if (!point || state.targets[point]) return;
    const lack = state.phase === "second" ? "has nowhere to go" : "has nothing to capture";
    this.#table.notice = { text: `${point} ${lack}. The ringed stacks can move.`, tone: "faint" };
  }

  /** @param {string} point */
  async tap(point) {
    const { stacks, targets, mover, phase } = this.#table.state;
    const from = this.#selected;
    if (!point || point === from) return this.lift("");
    this.#check();
    if (phase === "place") return this.#act(`${this.#placing}@${point}`);
    if (this.canLift(point) && !targets[from]?.includes(point)) return this.lift(point);
    if (from) return this.#act(`${from}-${point}`);
    if (stacks[point])
      throw new Error(`That stack is ${opponentOf(mover)}. First pick a ${mover} one`);
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  async drop(from, to) {
    await this.#act(`${from}-${to}`);
    this.#table.slide = undefined;
  }

  /**
   * The game's position, with what was just played and what can be played.
   * @param {Colour | null} you the side to speak to, and to warn
   * @returns {Sight & {scene: {arrows: Arrow[]}}}
   */
  describe(you) {
    const { state, showsThreats } = this.#table;
    const { position, mover, phase, result, last_turn: last } = state;
    const canMove = !this.#player().obstacle();
    const marks = canMove ? this.#marks() : {};
    /** @type {Arrow[]} */
    const arrows = last ? [{ turn: last.turn, kind: "played" }] : [];
    const scene = { position, arrows, marks };
    const news = last && say(lastTurnText(last, you), "played");
    if (result && (!phase || !canMove)) {
      const headline = result.winner === you ? "You win!" : `${SIDES[result.winner]} wins`;
      return { scene, mover: null, headline, message: [say(`${reasonText(result)}.`), news] };
    }
    const side = you ?? mover;
    const isPrompted = canMove && (!last || phase === "second" || phase === "opening");
    const danger = showsThreats ? this.#addThreats(scene, side) : shortageText(state, side, you);
    return {
      scene,
      mover,
      headline: mover === you ? "Your turn" : `${SIDES[mover]}'s turn`,
      due: this.#due(canMove),
      message: [isPrompted ? say(PROMPTS[phase ?? "first"]) : news, say(danger, "fault")],
    };
  }

  #check() {
    const obstacle = this.#player().obstacle();
    if (obstacle) throw new Error(obstacle);
  }

  /** @param {string} action */
  async #act(action) {
    this.#check();
    await this.#player().act(action);
    this.#table.slide = this.#table.state.last_turn?.turn.split(",").at(-1);
  }

  /** @returns {Record<string, string[]>} */
  #marks() {
    const { stacks, targets, mover, phase } = this.#table.state;
    if (phase === "place") return { free: targets[this.#placing ?? ""] ?? [] };
    const from = this.#selected;
    const isOwn = (/** @type {string} */ point) => stacks[point]?.colour === mover;
    return {
      movable: Object.keys(targets),
      able: from && !targets[from] ? Object.keys(targets) : [],
      selected: [from],
      capture: targets[from]?.filter((point) => !isOwn(point)) ?? [],
      stacking: targets[from]?.filter(isOwn) ?? [],
    };
  }

  /**
   * Rings what is attacked, and draws a winning threat and the attacks on the selected stack.
   * @param {{arrows: Arrow[], marks: Record<string, string[]>}} scene
   * @param {Colour} side
   */
  #addThreats({ arrows, marks }, side) {
    const { state } = this.#table;
    const { captures, threat } = state[opponentOf(side)];
    marks.attacked = [...new Set(captures.map((capture) => parseAction(capture).to ?? ""))];
    const drawn = captures.filter((capture) => parseAction(capture).to === this.#selected);
    if (threat) drawn.push(threat);
    if (drawn.length) arrows.length = 0;
    for (const turn of drawn) arrows.push({ turn, kind: "threat" });
    return threatText(state, side, marks.attacked.length);
  }

  /** @param {boolean} canMove */
  #due(canMove) {
    const { phase } = this.#table.state;
    if (phase === "place") return canMove ? this.#hand() : [step("Place a piece", true)];
    if (phase === "opening") return [step("Open with one capture", true)];
    const canPass = canMove && phase === "second";
    const pass = { id: "pass", "aria-keyshortcuts": "P", title: "Pass (P)" };
    return [
      step("1 Capture", phase === "first"),
      step("2 Capture or stack", phase === "second"),
      canPass && button("pass", pass, "Pass"),
    ];
  }

  #hand() {
    const { state } = this.#table;
    return Object.entries(TYPE_OF_LETTER).map(([letter, type], index) => {
      const count = state[state.mover].in_hand?.[type];
      const look = {
        "aria-pressed": letter === this.#placing,
        "aria-keyshortcuts": index + 1,
        "aria-label": `${TYPE_NAMES[type]}, ${count} to place`,
        disabled: !count,
      };
      const label = ` ${TYPE_NAMES[type]} ×${count}`;
      return button(`choose ${letter}`, look, pieceIcon(state.mover, type), label);
    });
  }
}

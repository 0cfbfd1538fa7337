/// <reference path="../built-in.d.ts" />
// The board of tzaar.h, in a small WebAssembly module that starts on the caller's thread.
//
// There is one such board, which is set to whichever position is asked about. So a caller holds
// nothing but text, and has nothing to free.
/* global RULES_WASM */

import { EngineError, IllegalMoveError, messageOf } from "../errors.js";
import { checkSupport, decodeBase64 } from "../module.js";
import { Heap } from "../worker/heap.js";

// From tzaar.h.
const POINTS = 60;
const FIRST_PLACEMENT = 960;
const ACTIONS = 1141;
const NO_ACTION = -1;
const OUTPUT_BYTES = 4 * 27150; // the most turns

const MOST_TEXT_BYTES = 4096;
const COLOURS = /** @type {const} */ (["white", "black"]);
const TYPES = /** @type {const} */ (["tzaar", "tzarra", "tott"]);
const PHASES = /** @type {const} */ (["place", "opening", "first", "second"]);
const ENDINGS = ["no_tzaars", "no_tzarras", "no_totts", "no_capture"];

/** @typedef {import("../tzaar.js").Board} Board */

class Rules {
  /** @type {Record<string, (...numbers: (number | bigint)[]) => number>} */
  #c;
  #heap;
  // Addresses in its memory.
  #board;
  #input;
  #output;
  #turn;
  /** The position that the board is at. */
  #shown = "";
  /** By number. */
  #actions;

  constructor() {
    const unused = new Proxy({}, { get: () => () => 0 }); // the C library's, for files
    const module = new WebAssembly.Module(decodeBase64(RULES_WASM));
    const { exports } = new WebAssembly.Instance(module, { wasi_snapshot_preview1: unused });
    const c = (this.#c = /** @type {any} */ (exports));
    this.#heap = new Heap(() => c.memory);
    c._initialize();
    this.#board = c.tzaar_board_create();
    this.#input = c.malloc(MOST_TEXT_BYTES + 1);
    this.#output = c.malloc(OUTPUT_BYTES);
    this.#turn = c.malloc(4);
    this.#actions = Array.from({ length: ACTIONS }, (_, number) => {
      this.#shorts(this.#turn, 2).set([number, NO_ACTION]);
      return this.#heap.text(c.tzaar_turn_text(this.#turn, this.#output));
    });
  }

  /**
   * Gives the canonical position.
   * @param {string} text a position, or the name of a start
   * @param {bigint} seed
   */
  begin(text, seed) {
    const { tzaar_board_start: start, tzaar_board_setup: setup } = this.#c;
    const begun = /^[a-z]+$/i.test(text)
      ? start(this.#board, this.#copyIn(text, RangeError), seed, this.#output)
      : setup(this.#board, this.#copyIn(text, RangeError), this.#output);
    if (!begun) throw new RangeError(this.#heap.text(this.#output));
    return this.#notePosition();
  }

  /**
   * Gives the canonical turn, and the position after it.
   * @param {string} position
   * @param {string} move
   */
  play(position, move) {
    const c = this.#c;
    const board = this.#at(position);
    if (!c.tzaar_turn_parse(this.#copyIn(move, IllegalMoveError), this.#turn, this.#output)
      || !c.tzaar_board_play_turn(board, this.#turn, this.#output))
      throw new IllegalMoveError(this.#heap.text(this.#output));
    c.tzaar_board_undo(board, this.#output); // which tells what was played
    const [turn] = this.#turns(1);
    c.tzaar_board_play_turn(board, this.#turn, this.#output);
    return { turn, position: this.#notePosition() };
  }

  /** @param {string} position */
  legalActions(position) {
    const count = this.#c.tzaar_board_legal_actions(this.#at(position), this.#output);
    return Array.from(this.#shorts(this.#output, count), (number) => this.#actions[number]);
  }

  /** @param {string} position */
  legalTurns(position) {
    return this.#turns(this.#c.tzaar_board_legal_turns(this.#at(position), this.#output));
  }

  /** @param {string} position */
  stacks(position) {
    this.#c.tzaar_board_stacks(this.#at(position), this.#output);
    const fields = this.#heap.bytes(this.#output, 3 * POINTS);
    /** @type {ReturnType<Board["stacks"]>} */
    const stacks = {};
    for (let point = 0; point < POINTS; point++) {
      const [colour, type, height] = fields.subarray(3 * point, 3 * point + 3);
      const name = this.#actions[FIRST_PLACEMENT + point].slice("Z@".length);
      if (height) stacks[name] = { colour: COLOURS[colour], type: TYPES[type], height };
    }
    return stacks;
  }

  /** @param {string} position */
  mover(position) {
    return COLOURS[this.#c.tzaar_board_mover(this.#at(position))];
  }

  /** @param {string} position */
  phase(position) {
    return PHASES[this.#c.tzaar_board_phase(this.#at(position))];
  }

  /** @param {string} position */
  result(position) {
    const board = this.#at(position);
    const winner = COLOURS[this.#c.tzaar_board_winner(board)];
    return winner ? { winner, reason: ENDINGS[this.#c.tzaar_board_ending(board)] } : null;
  }

  /** @param {string} position a canonical one */
  #at(position) {
    if (position !== this.#shown)
      this.#c.tzaar_board_setup(this.#board, this.#copyIn(position, RangeError), this.#output);
    this.#shown = position;
    return this.#board;
  }

  #notePosition() {
    return (this.#shown = this.#heap.text(this.#c.tzaar_board_position(this.#board, this.#output)));
  }

  /**
   * @param {string} text
   * @param {new (message: string) => Error} Refusal
   */
  #copyIn(text, Refusal) {
    if (text.includes("\0")) throw new Refusal("the text has a null character");
    if (!this.#heap.putText(text, this.#input, MOST_TEXT_BYTES + 1))
      throw new Refusal(`the text is over ${MOST_TEXT_BYTES} bytes`);
    return this.#input;
  }

  /**
   * @param {number} address
   * @param {number} count
   */
  #shorts(address, count) {
    return new Int16Array(this.#heap.buffer, address, count);
  }

  /** @param {number} count of the turns in the output */
  #turns(count) {
    const numbers = this.#shorts(this.#output, 2 * count);
    return Array.from({ length: count }, (_, i) => {
      const [first, second] = [this.#actions[numbers[2 * i]], this.#actions[numbers[2 * i + 1]]];
      return second ? `${first},${second}` : first;
    });
  }
}

/** @type {Rules | undefined} */
let shared;

export function rules() {
  if (shared) return shared;
  try {
    checkSupport();
    return (shared = new Rules());
  } catch (cause) {
    throw new EngineError(`tzaar's rules cannot start: ${messageOf(cause)}`, { cause });
  }
}

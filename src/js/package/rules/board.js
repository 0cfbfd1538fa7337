// The rules, without an engine and without `await`.

import { IllegalMoveError } from "../errors.js";
import { rules } from "./library.js";

/** @typedef {import("../tzaar.js").Board} PublicBoard */

/**
 * @param {unknown} text
 * @param {string} what
 */
function checkText(text, what) {
  if (typeof text !== "string") throw new TypeError(`${what} is a string`);
  return text;
}

/** @param {unknown} seed */
function checkSeed(seed) {
  const whole = Number.isSafeInteger(seed) ? BigInt(/** @type {number} */ (seed)) : seed;
  if (typeof whole !== "bigint" || whole !== BigInt.asUintN(64, whole))
    throw new RangeError("a seed is a whole number from 0, and a BigInt from 2^53 to 2^64 - 1");
  return whole;
}

/** @implements {PublicBoard} */
export class Board {
  #position;
  /** @type {{ before: string, turn: string }[]} */
  #steps = [];

  /**
   * @param {string} position
   * @param {number | bigint} seed
   */
  constructor(position = "fixed", seed = Math.floor(Math.random() * Number.MAX_SAFE_INTEGER)) {
    this.#position = rules().begin(checkText(position, "a position"), checkSeed(seed));
  }

  legalActions() {
    return rules().legalActions(this.#position);
  }

  legalTurns() {
    return rules().legalTurns(this.#position);
  }

  /** @param {string} move */
  isLegal(move) {
    try {
      rules().play(this.#position, checkText(move, "a turn"));
      return true;
    } catch (error) {
      if (error instanceof IllegalMoveError) return false;
      throw error;
    }
  }

  /** @param {string} move */
  push(move) {
    const { turn, position } = rules().play(this.#position, checkText(move, "a turn"));
    this.#steps.push({ before: this.#position, turn });
    this.#position = position;
  }

  pop() {
    const step = this.#steps.pop();
    if (!step) throw new RangeError("the game is at its start");
    this.#position = step.before;
    return step.turn;
  }

  copy() {
    const copy = new Board(this.#position);
    copy.#steps = [...this.#steps];
    return copy;
  }

  /** @param {string} move */
  after(move) {
    const copy = this.copy();
    copy.push(move);
    return copy;
  }

  history() {
    /** @type {string[]} */
    const turns = [];
    for (const { before, turn } of this.#steps) {
      const completes = turns.length && rules().phase(before) === "second";
      turns.push(completes ? `${turns.pop()},${turn}` : turn);
    }
    return turns;
  }

  stacks() {
    return rules().stacks(this.#position);
  }

  get mover() {
    return rules().mover(this.#position);
  }

  get phase() {
    return this.result ? null : rules().phase(this.#position);
  }

  get result() {
    return rules().result(this.#position);
  }

  toString() {
    return this.#position;
  }
}

// The two clocks of a game, and what makes them run.
import { sleep } from "../engine/connection.js";

/** @import {Colour} from "../engine/protocol.js" */

/**
 * @typedef {object} Clocks In seconds. None is ever 0: a loss on time is in the game's result.
 * @property {number} white
 * @property {number} black
 * @property {number} increment
 * @property {Record<number, Record<Colour, number>>} past as they stood after each number of turns
 */

const TICK_MS = 200;
/** After a longer silence, the engine was gone or the machine asleep. */
const MAX_GAP_MS = 1000;
const MIN_SECONDS = 0.1;

/**
 * @param {Clocks} clocks
 * @param {Colour} colour
 * @param {number} seconds
 * @param {number} turns that have been finished
 * @returns {Clocks}
 */
export function charged(clocks, colour, seconds, turns) {
  const { white, black, past } = clocks;
  const left = Math.max(Number((clocks[colour] - seconds).toFixed(3)), MIN_SECONDS);
  return { ...clocks, [colour]: left, past: { [turns]: { white, black }, ...past } };
}

/**
 * @param {Clocks} clocks
 * @param {Colour} colour who has just finished a turn
 * @param {number} turns with that one
 * @returns {Clocks}
 */
export function afterTurn(clocks, colour, turns) {
  const { white, black } = charged(clocks, colour, -clocks.increment, turns);
  return { ...clocks, white, black, past: { ...clocks.past, [turns]: { white, black } } };
}

/**
 * @param {Clocks | undefined} clocks
 * @param {number} turns
 */
export const rewound = (clocks, turns) => clocks && ({ ...clocks, ...clocks.past[turns] });

/**
 * Such as 4:05, or 0:07.3 near the end.
 * @param {number} seconds
 */
export function clockText(seconds) {
  const tenths = Math.ceil(seconds * 10);
  const whole = Math.floor(tenths / 10);
  const text = `${Math.floor(whole / 60)}:${`${whole % 60}`.padStart(2, "0")}`;
  return whole < 10 ? `${text}.${tenths % 10}` : text;
}

/** Nobody can move without the engine, so this counts only the time between its answers. */
export class Stopwatch {
  /** @type {number | undefined} */
  #since;
  #isTicking = false;
  #ping;
  #onTick;

  /**
   * @param {() => Promise<unknown>} ping
   * @param {() => void} onTick hears that the engine has answered, and may then take a lap
   */
  constructor(ping, onTick) {
    this.#ping = ping;
    this.#onTick = onTick;
  }

  get isRunning() {
    return this.#since !== undefined;
  }

  /** @param {boolean} shouldRun */
  run(shouldRun) {
    this.#since = shouldRun ? this.#since ?? performance.now() : undefined;
    if (shouldRun && !this.#isTicking) this.#tick();
  }

  /** The seconds that it has run since the last lap. */
  lap() {
    if (this.#since === undefined) return 0;
    const gap = performance.now() - this.#since;
    this.#since += gap;
    return gap > MAX_GAP_MS ? 0 : gap / 1000;
  }

  async #tick() {
    for (this.#isTicking = true; this.isRunning;) {
      await sleep(TICK_MS);
      const isAnswered = await this.#ping().then(() => true, () => false);
      if (isAnswered && this.isRunning) this.#onTick();
    }
    this.#isTicking = false;
  }
}

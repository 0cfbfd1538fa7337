// The two clocks of a game. They stand while the page is closed.

/** @import {Colour} from "../view/board.js" */

/** @typedef {{white: number, black: number, increment: number}} Times In seconds. */

const TICK_MS = 100;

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

export class Clock {
  /** @type {{times: Times, colour: Colour} | null} */
  #running = null;
  #since = 0;

  /** @param {(fallen: Colour | null) => void} onTick hears whose time has just run out */
  constructor(onTick) {
    setInterval(() => {
      if (!this.#running) return;
      const { times, colour } = this.#running;
      this.run(times, colour);
      if (!times[colour]) this.run();
      onTick(times[colour] ? null : colour);
    }, TICK_MS);
  }

  /**
   * Charges the clock that ran, and runs that colour's, or neither.
   * @param {Times} [times]
   * @param {Colour | null} [colour]
   */
  run(times, colour) {
    const now = performance.now();
    if (this.#running) {
      const { times: left, colour: side } = this.#running;
      left[side] = Math.max(left[side] - (now - this.#since) / 1000, 0);
    }
    this.#since = now;
    this.#running = times && colour ? { times, colour } : null;
  }
}

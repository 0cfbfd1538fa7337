// One command that awaits its reply.

import { CommandError } from "./errors.js";

// An analysis may run for hours, so its reply keeps only this much of the newest reports.
const MOST_KEPT = 1 << 20;

const ENDLESS = /^\s*(\d+\s+)?analyze\b(?![^#]*\b(nodes|depth|time)\b)/i;

/** @template Result */
export class Command {
  /** @type {string[]} */
  #lines = [];
  #length = 0;
  /** @type {"=" | "?" | undefined} */
  #status;
  /** @type {() => void} */
  #resolve = () => {};
  /** @type {(error: Error) => void} */
  #reject = () => {};

  /**
   * @param {string} line
   * @param {(lines: string[]) => void} onLines gets what follows the reply's first line
   * @param {(lines: string[]) => Result} makeResult
   */
  constructor(line, onLines, makeResult) {
    this.line = line;
    this.onLines = onLines;
    /** Whether only another command, or a stop, will end it. */
    this.endless = ENDLESS.test(line);
    /** @type {Promise<Result>} */
    this.result = new Promise((resolve, reject) => {
      this.#resolve = () => resolve(makeResult(this.#lines));
      this.#reject = reject;
    });
  }

  /**
   * Takes more of the reply, and returns the part of it that is for `onLines`.
   * @param {string[]} lines none of them empty
   */
  take(lines) {
    if (!this.#status) {
      const [first = "", ...rest] = lines;
      const text = first.replace(/^.\d* ?/, "");
      this.#status = first.startsWith("=") ? "=" : "?";
      if (text) this.#keep(text);
      lines = rest;
    }
    for (const line of lines) this.#keep(line);
    return lines;
  }

  /** @param {string} line */
  #keep(line) {
    this.#lines.push(line);
    this.#length += line.length;
    while (this.#length > MOST_KEPT && this.#lines[0]?.startsWith("info "))
      this.#length -= this.#lines.shift()?.length ?? 0;
  }

  finish() {
    if (this.#status === "?") this.#reject(new CommandError(this.#lines.join("\n")));
    else this.#resolve();
  }

  /** @param {Error} error */
  fail(error) {
    this.#reject(error);
  }
}

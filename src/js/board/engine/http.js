// A session with the engine of `tzaar web`. Each request brings input, and takes output.

/** @import {Session} from "./protocol.js" */

const GONE = "The engine is not running. Start tzaar web again: your game is kept.";
const REFUSED = "Open the address that tzaar web printed when it started: your game is kept.";

/**
 * @param {"CommandError" | "EngineError"} name
 * @param {string} message
 */
const failure = (name, message) => Object.assign(new Error(message), { name });

/** @returns {never} */
function gone() {
  throw failure("EngineError", GONE);
}

/**
 * A command that awaits the rest of its reply.
 * @typedef {object} Command
 * @property {string[]} lines
 * @property {((line: string) => void) | undefined} onLine
 * @property {(text: string) => void} resolve
 * @property {(error: unknown) => void} reject
 */

/**
 * It has one request under way at a time, which keeps both input and output in order.
 * @implements {Session}
 */
class ServedSession {
  /** @type {string[]} */
  #unsent = [];
  /** @type {Command[]} */
  #waiting = [];
  #isPolling = false;
  #isClosed = false;
  #request;

  /** @param {(init: RequestInit) => Promise<Response>} request */
  constructor(request) {
    this.#request = request;
  }

  /** @type {Session["send"]} */
  send = (line, onLine) => {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ lines: [], onLine, resolve, reject });
      this.#unsent.push(`${line}\n`);
      if (!this.#isPolling) this.#poll();
    });
  };

  stop() {
    this.send("stop").catch(() => {});
  }

  close() {
    this.#isClosed = true;
    this.#request({ method: "DELETE", keepalive: true }).catch(() => {});
  }

  async #poll() {
    this.#isPolling = true;
    try {
      while (this.#waiting.length) {
        if (this.#isClosed) gone();
        const response = await this.#request({ method: "POST", body: this.#unsent.shift() ?? "" });
        const output = await response.text().catch(gone);
        for (const line of output.split("\n").slice(0, -1)) this.#take(line);
      }
    } catch (error) {
      this.#isClosed = true; // output may be lost, so later replies could not be told apart
      for (const command of this.#waiting.splice(0)) command.reject(error);
    }
    this.#isPolling = false;
  }

  /** @param {string} line */
  #take(line) {
    const { lines, onLine, resolve, reject } = this.#waiting[0];
    if (line) {
      if (lines.push(line) > 1) onLine?.(line);
      return;
    }
    this.#waiting.shift();
    const text = lines.join("\n").replace(/^.\s?/, "");
    if (lines[0].startsWith("?")) reject(failure("CommandError", text));
    else resolve(text);
  }
}

export class Server {
  #token;

  /** @param {() => string} token asked for each time, since another tab may learn a newer one */
  constructor(token) {
    this.#token = token;
  }

  /** The file that was named on the command line. */
  async file() {
    return (await this.#request("file", {})).blob();
  }

  /** @returns {Promise<Session>} */
  async connect() {
    const path = `sessions/${await (await this.#request("sessions", { method: "POST" })).text()}`;
    return new ServedSession((init) => this.#request(path, init));
  }

  /**
   * @param {string} path
   * @param {RequestInit} init
   */
  async #request(path, init) {
    const headers = { Authorization: `Bearer ${this.#token()}` };
    const response = await fetch(path, { ...init, headers }).catch(gone);
    if (response.ok) return response;
    throw failure("EngineError", response.status === 401 ? REFUSED : await response.text());
  }
}

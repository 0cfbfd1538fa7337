// A session with the engine of `tzaar web`. Each command is a request, and its reply the response.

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
 * @param {Response} response
 * @param {(line: string) => void} [onLine]
 */
async function readReply(response, onLine) {
  const reader = (response.body ?? gone()).pipeThrough(new TextDecoderStream()).getReader();
  const lines = [];
  for (let rest = "", part; !(part = await reader.read().catch(gone)).done;) {
    const fresh = (rest + part.value).split("\n");
    rest = fresh.pop() ?? "";
    for (const line of fresh) if (lines.push(line) > 1 && line) onLine?.(line);
  }
  if (lines.pop() !== "") gone();
  const reply = lines.join("\n");
  const text = reply.replace(/^.\s?/, "");
  if (reply.startsWith("?")) throw failure("CommandError", text);
  return text;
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
    const closing = new AbortController();
    /** @type {Promise<unknown>} */
    let taken = Promise.resolve();
    // The headers say that a line was taken in, so waiting for them keeps the lines in order.
    const post = (/** @type {string} */ body) => {
      const init = { method: "POST", body, signal: closing.signal };
      const response = taken.then(() => this.#request(path, init));
      taken = response.catch(() => {});
      return response;
    };
    return {
      send: async (line, onLine) => readReply(await post(line), onLine),
      stop: () => post("stop").then(readReply).catch(() => {}),
      close: () => {
        closing.abort();
        this.#request(path, { method: "DELETE", keepalive: true }).catch(() => {});
      },
    };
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

// The session that searches. It has one job at a time, and drops it as soon as another is wanted.
import { parseInfo } from "#js/package/info.js";
import { sleep } from "./connection.js";
import { holdText } from "./protocol.js";

/** @import {Connection} from "./connection.js" */
/** @import {Info, Review, Send, Session, State} from "./protocol.js" */

/**
 * @typedef {object} Job
 * @property {object} key the same for as long as the same job is wanted
 * @property {(search: Search) => Promise<unknown>} run
 */

const RETRY_MS = 3000;

/** A job's hold on the session. Once the job is dropped, nothing more reaches it. */
export class Search {
  hurried = false;
  #session;

  /**
   * @param {Session} session
   * @param {AbortSignal} signal
   */
  constructor(session, signal) {
    this.#session = session;
    this.signal = signal;
    signal.onabort = () => session.stop();
  }

  /** @type {Send} */
  send = async (line, onLine) => {
    this.signal.throwIfAborted();
    const reply = this.#session.send(line, (text) => this.signal.aborted || onLine?.(text));
    if (this.hurried) this.#session.stop();
    const text = await reply;
    this.signal.throwIfAborted();
    return text;
  };

  /** Takes the best turn so far, even of a search that is yet to begin. */
  hurry() {
    this.hurried = true;
    this.#session.stop();
  }

  /** @param {number} ms */
  async pause(ms) {
    if (!this.hurried) await sleep(ms);
    this.signal.throwIfAborted();
  }

  /**
   * `setup` forgets what searches learned, such as a proved win, so a turn is played if it can be.
   * @param {{position: string, last_turn?: State["last_turn"]}} state
   */
  async follow({ position, last_turn: last }) {
    const held = await this.send("position");
    if (held === last?.position) await this.send(`play ${last.colour} ${last.turn}`);
    else if (held !== position) await this.send(`setup ${position}`);
  }

  /**
   * @param {string} words the arguments of `analyze`, with a limit
   * @param {(info: Info) => void} onInfo
   */
  analyse(words, onInfo) {
    return this.send(`analyze ${words}`, (line) => onInfo(parseInfo(line)));
  }

  /**
   * @param {string} record
   * @param {string} words the arguments of `review`
   * @param {(done: number) => void} onProgress from 0 to 1
   * @returns {Promise<Review>}
   */
  async review(record, words, onProgress) {
    await holdText(this.send, record);
    await this.send("loadtext");
    const reply = await this.send(`review ${words}`, (text) => {
      const [word, done, total] = text.split(" ");
      if (word === "progress") onProgress(Number(done) / Number(total) || 0);
    });
    const { turns, sides, strength } = JSON.parse(reply.slice(reply.lastIndexOf("\n") + 1));
    // The positions along the lines are most of its size, and the board has no use for them.
    for (const judgement of turns)
      for (const step of [...judgement.answer, ...judgement.better]) delete step.position;
    return { turns, sides, strength };
  }
}

export class SearchSession {
  /** @type {object | undefined} */
  #key;
  #dropping = new AbortController();
  #idle = Promise.resolve();
  /** @type {Search | null} */
  #search = null;
  #connection;
  #onFailure;

  /**
   * @param {Connection} connection
   * @param {(error: unknown) => void} onFailure
   */
  constructor(connection, onFailure) {
    this.#connection = connection;
    this.#onFailure = onFailure;
  }

  /** @param {Job} [job] the one that is wanted now, or none */
  want(job) {
    if (job?.key === this.#key) return;
    this.#key = job?.key;
    this.#dropping.abort();
    const { signal } = this.#dropping = new AbortController();
    if (job) this.#idle = this.#idle.then(() => this.#run(job, signal));
  }

  hurry() {
    this.#search?.hurry();
  }

  /**
   * @param {Job} job
   * @param {AbortSignal} signal
   */
  async #run(job, signal) {
    while (!signal.aborted) {
      try {
        await this.#connection.run((session) =>
          job.run(this.#search = new Search(session, signal)));
        break;
      } catch (error) {
        if (signal.aborted) break;
        this.#onFailure(error);
        await sleep(RETRY_MS);
      }
    }
    signal.onabort = this.#search = null;
  }
}

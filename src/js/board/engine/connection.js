// A session that comes back: when its engine goes, another is started, and the work is done again.

/** @import {Session} from "./protocol.js" */

const RETRY_MS = 1000;
const MAX_TRIES = 3;

/** @param {number} ms */
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : `${error}`);

/** @param {unknown} error */
export const isEngineGone = (error) => error instanceof Error && error.name === "EngineError";

export class Connection {
  /** Why there is no engine, or "". */
  trouble = "";
  /** @type {Promise<Session> | null} */
  #opening = null;
  /** @type {Session | undefined} */
  #session;
  #isClosed = false;
  #connect;
  #onTrouble;

  /**
   * @param {() => Promise<Session>} connect
   * @param {() => void} onTrouble hears that `trouble` may have changed
   */
  constructor(connect, onTrouble) {
    this.#connect = connect;
    this.#onTrouble = onTrouble;
    addEventListener("pagehide", () => {
      this.#isClosed = true;
      this.#session?.close();
    });
  }

  /**
   * Waits for an engine as long as it takes, but gives up on work that ends every engine.
   * @template T
   * @param {(session: Session) => Promise<T>} work
   */
  async run(work) {
    for (let tries = 1; ; tries++) {
      const opening = this.#opening ??= this.#open();
      const session = await opening;
      try {
        return await work(session);
      } catch (error) {
        if (!isEngineGone(error)) throw error;
        if (this.#opening === opening) {
          session.close();
          this.#opening = null;
        }
        if (tries === MAX_TRIES) throw error;
      }
    }
  }

  async #open() {
    for (;; await sleep(RETRY_MS)) {
      if (this.#isClosed) await new Promise(() => {});
      try {
        this.#session = await this.#connect();
        this.trouble = "";
        return this.#session;
      } catch (error) {
        this.trouble = messageOf(error);
      } finally {
        this.#onTrouble();
      }
    }
  }
}

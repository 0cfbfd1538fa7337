// A session that comes back: when its engine goes, another is started, and the work is done again.

/** @import {Session} from "./protocol.js" */

const RETRY_MS = 1000;
const MOST_TRIES = 3;

/** @param {number} ms */
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : `${error}`);

export class Link {
  /** @type {Session | null} */
  #session = null;
  #closed = false;
  #connect;
  #onTrouble;

  /**
   * @param {() => Promise<Session>} connect
   * @param {(cause: string) => void} onTrouble hears why there is no engine, and "" when there is
   */
  constructor(connect, onTrouble) {
    this.#connect = connect;
    this.#onTrouble = onTrouble;
    addEventListener("pagehide", () => {
      this.#closed = true;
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
      const session = await this.#open();
      try {
        return await work(session);
      } catch (error) {
        if (!(error instanceof Error && error.name === "EngineError")) throw error;
        session.close();
        this.#session = null;
        if (tries === MOST_TRIES) throw error;
      }
    }
  }

  async #open() {
    while (!this.#session) {
      if (this.#closed) await new Promise(() => {});
      try {
        this.#session = await this.#connect();
        this.#onTrouble("");
      } catch (error) {
        this.#onTrouble(messageOf(error));
        await sleep(RETRY_MS);
      }
    }
    return this.#session;
  }
}

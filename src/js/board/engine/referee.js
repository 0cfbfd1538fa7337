// The session that holds the record and knows the rules. It never searches, so it answers at once.
import { holdText, looseAction } from "./protocol.js";

/** @import {Link} from "./link.js" */
/** @import {Send, Session, State} from "./protocol.js" */

/** @typedef {{record: string, node: number, half?: string}} Place All that a session forgets. */

/**
 * @param {Send} send
 * @param {Place} place
 */
export async function restore(send, { record, node, half }) {
  await holdText(send, record);
  await send("loadtext");
  await send(`goto ${node}`);
  if (half) await send(`try_turn ${half}`);
}

export class Referee {
  /** @type {Place | null} */
  #place = null;
  /** @type {Session | null} The session that is known to stand at that place. */
  #holder = null;
  #link;

  /** @param {Link} link */
  constructor(link) {
    this.#link = link;
  }

  /**
   * For commands that leave the game as it is.
   * @template T
   * @param {(send: Send) => Promise<T>} work
   */
  ask(work) {
    return this.#link.run(async (session) => {
      const send = session.send.bind(session);
      if (this.#place && session !== this.#holder) await restore(send, this.#place);
      this.#holder = session;
      return work(send);
    });
  }

  /**
   * For commands that change it. If one fails, none has happened.
   * @param {(send: Send) => Promise<unknown>} work
   */
  edit(work) {
    return this.ask(async (send) => {
      const holder = this.#holder;
      this.#holder = null;
      // Walking leaves the record as it was, which saves asking for it.
      let known = this.#place?.record;
      await work((line) => {
        if (!line.startsWith("goto ")) known = undefined;
        return send(line);
      });
      const [json, record] = await Promise.all([send("state"), known ?? send("printsgf")]);
      const state = /** @type {State} */ (JSON.parse(json));
      this.#place = { record, node: state.node, half: looseAction(state) };
      this.#holder = holder;
      return { state, place: this.#place };
    });
  }
}

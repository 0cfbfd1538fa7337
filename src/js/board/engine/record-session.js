// The session that holds the record and knows the rules. It never searches, so it answers at once.
import { isEngineGone } from "./connection.js";
import { holdText, looseAction } from "./protocol.js";

/** @import {Connection} from "./connection.js" */
/** @import {Send, Session, State} from "./protocol.js" */

/** @typedef {{node?: number, half?: string}} Cursor With no node, the end of the main line. */
/** @typedef {Cursor & {record: string}} Place All that a session forgets. */

/**
 * Goes as near to a cursor as it can, since the record may have changed under it.
 * @param {Send} send
 * @param {Cursor} cursor
 */
export async function seek(send, { node, half }) {
  try {
    if (node !== undefined) await send(`goto ${node}`);
    if (half) await send(`try_turn ${half}`);
  } catch (error) {
    if (isEngineGone(error)) throw error;
  }
}

/**
 * @param {Send} send
 * @param {Place} place
 */
export async function restore(send, place) {
  await holdText(send, place.record);
  await send("loadtext");
  await seek(send, place);
}

/**
 * @param {Send} send
 * @returns {Promise<State>}
 */
export const stateOf = async (send) => JSON.parse(await send("state"));

/** Its methods must not overlap, `ping` aside: Tab runs them in turn. */
export class RecordSession {
  /** @type {Place | null} */
  #place = null;
  /** @type {Session | null} The session that is known to stand at that place. */
  #holder = null;
  #connection;

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection;
  }

  ping() {
    return this.#connection.run((session) => session.send("name"));
  }

  /**
   * For commands that have nothing to do with the record. It is loaded again when next needed.
   * @template T
   * @param {(send: Send) => Promise<T>} work
   */
  aside(work) {
    return this.#connection.run((session) => {
      this.#holder = null;
      return work(session.send.bind(session));
    });
  }

  /**
   * For commands that change the record, or the place in it. If one fails, none has happened.
   * @param {(send: Send) => Promise<unknown>} work
   */
  edit(work) {
    return this.#connection.run(async (session) => {
      const send = session.send.bind(session);
      const isHolder = session === this.#holder;
      this.#holder = null;
      if (this.#place && !isHolder) await restore(send, this.#place);
      // Walking leaves the record as it was, which saves asking for it.
      let known = this.#place?.record;
      await work((line) => {
        if (!line.startsWith("goto ")) known = undefined;
        return send(line);
      });
      const [state, record] = await Promise.all([stateOf(send), known ?? send("printsgf")]);
      this.#place = { record, node: state.node, half: looseAction(state) };
      this.#holder = session;
      return { state, record };
    });
  }
}

// The shapes of the protocol's replies, and how text goes into a command. See protocol/state.md,
// protocol/records.md and protocol/guides/review.md.

/** @typedef {(line: string, onLine?: (line: string) => void) => Promise<string>} Send */

/**
 * One conversation with an engine, as the JavaScript package gives it. `send` rejects with an error
 * named CommandError if the command is refused, and EngineError if the engine has gone.
 * @typedef {{send: Send, stop(): void, close(): unknown}} Session
 */

/** @typedef {import("#js/element/types.js").Colour} Colour */
/** @typedef {import("#js/package/state.js").State} State */
/** @typedef {NonNullable<State["result"]>} Result */
/** @typedef {import("#js/package/tzaar.js").Info} Info */

/** @typedef {import("#js/viewer/review.js").Judgement} Judgement */
/** @typedef {import("#js/viewer/review.js").Review} WholeReview */

/**
 * What the board keeps of a review. Those of release 0.2 lack `sides`, and each turn's `points`.
 * @typedef {Pick<WholeReview, "turns" | "strength"> & Partial<Pick<WholeReview, "sides">>} Review
 */

/** The most that a session of a server holds. */
export const MAX_TEXT = 1 << 20;

const PIECE_OF_TEXT = 20_000;

/** @param {string | Uint8Array} text */
export const bytesOf = (text) => (typeof text === "string" ? new TextEncoder().encode(text) : text);

/** @param {string | Uint8Array} text */
export const encodeText = (text) =>
  Array.from(bytesOf(text), (byte) => `%${byte.toString(16).padStart(2, "0")}`).join("");

/**
 * Hands a session the text that `loadtext` and `list_games` will read.
 * @param {Send} send
 * @param {string | Uint8Array} text
 */
export async function holdText(send, text) {
  const bytes = bytesOf(text);
  for (let at = 0; at === 0 || at < bytes.length; at += PIECE_OF_TEXT) {
    const piece = encodeText(bytes.subarray(at, at + PIECE_OF_TEXT));
    await send(`${at ? "add_text" : "set_text"} ${piece}`);
  }
}

/**
 * The node at which the line through a node ends. For the main line, that is its count of turns.
 * @param {State} state
 */
export function endOfLine({ record }, node = 0) {
  for (let next; (next = record.nodes[node].next) !== null;) node = next;
  return node;
}

/**
 * The first action of a turn that is half played outside the record, if there is one.
 * @param {State} state
 */
export const looseAction = ({ history, record, node }) => history.at(record.nodes[node].number);

/** @param {State} state */
export const mainLineOf = (state) =>
  state.record.nodes.slice(1, endOfLine(state) + 1).map(({ turn }) => turn).join(" ");

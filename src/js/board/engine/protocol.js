// The shapes of the protocol's replies, and how text goes into a command. See protocol/state.md,
// protocol/records.md and protocol/guides/review.md.

/** @import {Colour, PieceType, Stack} from "../view/board.js" */

/** @typedef {(line: string, onLine?: (line: string) => void) => Promise<string>} Send */

/**
 * One conversation with an engine, as the JavaScript package gives it. `send` rejects with an error
 * named CommandError if the command is refused, and EngineError if the engine has gone.
 * @typedef {{send: Send, stop(): void, close(): unknown}} Session
 */

/** @typedef {{winner: Colour, reason: string}} Result */

/**
 * @typedef {object} Side
 * @property {string | null} name
 * @property {Record<PieceType, number> | null} in_hand
 * @property {Record<PieceType, number>} showing
 * @property {string[]} captures
 * @property {string | null} threat
 */

/**
 * @typedef {object} TreeNode The start's parent, colour and turn are null, and never read.
 * @property {number} parent
 * @property {number[]} children
 * @property {number | null} next
 * @property {number} number
 * @property {Colour} colour
 * @property {string} turn
 * @property {string | null} comment
 */

/**
 * @typedef {object} State
 * @property {string} position
 * @property {Colour} mover
 * @property {"place" | "opening" | "first" | "second" | null} phase
 * @property {Record<string, Stack | undefined>} stacks
 * @property {Record<string, string[] | undefined>} targets
 * @property {Side} white
 * @property {Side} black
 * @property {Result | null} result
 * @property {string[]} history
 * @property {{colour: Colour, turn: string, position: string} | null} last_turn
 * @property {number} node
 * @property {{start: string, result: Result | null, warnings: string[], nodes: TreeNode[]}} record
 */

/**
 * @typedef {object} Info A candidate turn of an analysis.
 * @property {number} order
 * @property {number} depth
 * @property {number} winrate
 * @property {number} [win]
 * @property {number} [loss]
 * @property {string[]} pv
 */

/** @typedef {{winrate: number, proved: "win" | "loss" | null}} Worth */

/**
 * @typedef {object} Judgement A turn of a review.
 * @property {number} number
 * @property {Colour} colour
 * @property {string} position
 * @property {string} played
 * @property {string} best
 * @property {Worth} before
 * @property {Worth} after
 * @property {string | null} mark
 * @property {string | null} kind_title
 * @property {string | null} reason
 * @property {{turn: string}[]} answer
 * @property {{turn: string}[]} better
 */

/** The most that a session of a server holds. */
export const MOST_TEXT = 1 << 20;

const PIECE_OF_TEXT = 20_000;

/** @param {string} line */
export function parseInfo(line) {
  const [pairs, pv] = line.split(" pv ");
  const numbers = [...pairs.matchAll(/ (\S+) (\S+)/g)].map(([, key, text]) => [key, Number(text)]);
  return /** @type {Info} */ ({ ...Object.fromEntries(numbers), pv: pv.split(" ") });
}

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

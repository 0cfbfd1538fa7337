// Reads and writes positions and turns in the protocol's notation. It does not judge them.

/** @import {Colour, PieceType} from "#js/element/types.js" */

/** @typedef {{colour: Colour, type: PieceType, height: number}} Stack */
/** @typedef {{from?: string, to?: string, placed?: PieceType}} Action A pass has no part. */

/** @type {Record<string, PieceType>} */
export const TYPE_OF_LETTER = { Z: "tzaar", R: "tzarra", T: "tott" };
export const LETTERS = { tzaar: "Z", tzarra: "R", tott: "T" };
export const TYPE_NAMES = { tzaar: "Tzaar", tzarra: "Tzarra", tott: "Tott" };

export const FIXED_START =
  "ttttT/TrrrRT/TRzzZRT/TRZtTZRT/TRZTtzrt/trztTzrt/trzZZrt/trRRRt/tTTTT w 1";

/** The names of the points, column by column, in the order of a position's text. */
export const COLUMNS = [..."abcdefghi"].map((letter, x) =>
  Array.from({ length: 9 - Math.abs(x - 4) }, (_, row) => letter + (row + 1))
    .filter((point) => point !== "e5"));
export const POINTS = COLUMNS.flat();

/** @type {(text: string) => string[]} A space after a comma does not end a turn. */
export const splitTurns = (text) => text.replace(/,\s+/g, ",").match(/\S+/g) ?? [];

/** @type {(position: string) => Colour} */
export const moverOf = (position) => (/\sb\b/i.test(position) ? "black" : "white");

/** @type {(text: string) => Stack} for a text such as "3Z" */
export const parseStack = (text) => ({
  colour: /[A-Z]/.test(text) ? "white" : "black",
  type: TYPE_OF_LETTER[text.slice(-1).toUpperCase()],
  height: parseInt(text) || 1,
});

/** @type {(stack: Stack) => string} */
export const stackText = ({ colour, type, height }) =>
  (height > 1 ? height : "") + (colour === "white" ? LETTERS[type] : LETTERS[type].toLowerCase());

/**
 * @param {string} position
 * @returns {Map<string, Stack>} the stack on each point that has one
 */
export function stacksOf(position) {
  // A word processor makes an ellipsis of three dots.
  const [board] = position.normalize("NFKC").trim().split(/\s/);
  const cells = board.match(/\d{0,2}[zrt]|[^/]/gi) ?? [];
  const stray = cells.find((cell) => !/[zrt.]/i.test(cell));
  if (stray) throw new SyntaxError(`"${stray}" is no piece: a position has Z, R, T and dots`);
  if (cells.length !== POINTS.length)
    throw new SyntaxError(`a position has ${POINTS.length} points, and this has ${cells.length}`);
  return new Map(cells.flatMap((cell, at) =>
    (cell === "." ? [] : [[POINTS[at], parseStack(cell)]])));
}

/**
 * The first word of a position.
 * @param {Map<string, Stack>} stacks
 */
export const boardText = (stacks) => COLUMNS.map((column) => column
  .map((point) => stacks.get(point)).map((stack) => (stack ? stackText(stack) : ".")).join(""))
  .join("/");

/** @type {(action: string) => Action} */
export function parseAction(action) {
  const text = action.toLowerCase();
  if (text === "pass") return {};
  const [, letter, from, to] = text.match(/^(?:([zrt])@|(..)[x\p{Dash}]?)(..)$/u) ?? [];
  if (![from ?? to, to].every((point) => POINTS.includes(point)))
    throw new SyntaxError(`"${action}" is no action, as c3-d4, Z@c3 and pass are`);
  return letter ? { placed: TYPE_OF_LETTER[letter.toUpperCase()], to } : { from, to };
}

/**
 * Moves the pieces as a turn says, legal or not. Only the board and the mover are kept up.
 * @param {string} position
 * @param {string} turn
 */
export function positionAfter(position, turn) {
  const [stacks, colour] = [stacksOf(position), moverOf(position)];
  for (const { from = "", to, placed } of turn.split(",").map(parseAction)) {
    if (!to) continue;
    const stack = placed ? { colour, type: placed, height: 1 } : stacks.get(from);
    if (stack?.colour !== colour) throw new SyntaxError(`${from} holds no ${colour} stack`);
    const below = stacks.get(to);
    const height = stack.height + (below?.colour === colour ? below.height : 0);
    stacks.set(to, { ...stack, height }).delete(from);
  }
  const phase = turn.includes("@") && stacks.size < POINTS.length ? "place" : "1";
  return `${boardText(stacks)} ${colour === "white" ? "b" : "w"} ${phase}`;
}

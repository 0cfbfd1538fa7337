// How our pages put the protocol's words to people.

/** @type {Record<string, string>} */
export const SIDES = { white: "White", black: "Black" };

/** @type {Record<string, {sign: string, one: string, many: string}>} */
export const MARKS = {
  inaccuracy: { sign: "?!", one: "inaccuracy", many: "inaccuracies" },
  mistake: { sign: "?", one: "mistake", many: "mistakes" },
  blunder: { sign: "??", one: "blunder", many: "blunders" },
  missed_win: { sign: "#?", one: "missed win", many: "missed wins" },
  thrown_win: { sign: "#??", one: "win thrown away", many: "wins thrown away" },
};

/** @type {Record<string, string>} What became of the loser. */
const REASONS = {
  no_tzaars: "has no Tzaars left",
  no_tzarras: "has no Tzarras left",
  no_totts: "has no Totts left",
  no_capture: "cannot capture",
  resign: "resigned",
  time: "ran out of time",
  illegal: "played an illegal turn",
  refused: "refused a command",
  hang: "stopped answering",
  crash: "crashed",
  forfeit: "forfeited",
  adjudication: "was judged lost",
};

/** @param {string} colour */
export const opponentOf = (colour) => (colour === "white" ? "black" : "white");

/** @type {(result: {winner: string, reason: string}) => string} as "Black has no Tzaars left" */
export const reasonText = ({ winner, reason }) =>
  `${SIDES[opponentOf(winner)]} ${REASONS[reason] ?? "lost"}`;

/** @param {{winner: string, reason: string}} result */
export const resultText = (result) => `${SIDES[result.winner]} won: ${reasonText(result)}`;

/** @type {(count: number, one: string, many?: string) => string} */
export const counted = (count, one, many = `${one}s`) =>
  `${count.toLocaleString("en")}\u00a0${count === 1 ? one : many}`;

/**
 * Such as "2 mistakes, 1 blunder", or nothing.
 * @param {Record<string, number>} counts by mark
 */
export const marksText = (counts) => Object.entries(MARKS)
  .flatMap(([mark, { one, many }]) => (counts[mark] ? counted(counts[mark], one, many) : []))
  .join(", ");

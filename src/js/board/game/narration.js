// Turns and dangers in plain words.
import { parseAction, stacksOf, TYPE_NAMES, TYPE_OF_LETTER } from "#js/element/position.js";
import { FEW } from "#js/viewer/players.js";
import { counted, opponentOf, SIDES } from "#js/viewer/words.js";

/** @import {Colour, State} from "../engine/protocol.js" */

const DONE = { place: "placed", capture: "captured", stack: "stacked", pass: "passed" };
const TO_DO = { place: "place", capture: "capture", stack: "stack", pass: "pass" };

/**
 * An estimate stays between 1% and 99%.
 * @param {number} chance
 */
export const percent = (chance) => Math.min(Math.max(Math.round(100 * chance), 1), 99);

/**
 * Shortens the computer's names in a record, such as "tzaar level 3".
 * @param {string} text
 */
export const withShortNames = (text) =>
  text.replaceAll("tzaar level", "Level").replaceAll("tzaar rating", "Rating");

/**
 * @param {string} turn
 * @param {string} position before it
 * @param {typeof DONE} verbs
 */
function turnWords(turn, position, verbs) {
  const stacks = stacksOf(position);
  return turn.split(",").map(parseAction).map(({ from, to, placed }) => {
    if (!to) return verbs.pass;
    if (placed) return `${verbs.place} a ${TYPE_NAMES[placed]} on ${to}`;
    const [mover, target] = [stacks.get(from ?? ""), stacks.get(to)];
    if (!mover || !target || mover.colour === target.colour)
      return `${verbs.stack} ${from} on ${to}`;
    stacks.set(to, mover);
    const height = target.height > 1 ? ` of height ${target.height}` : "";
    return `${verbs.capture} a ${TYPE_NAMES[target.type]}${height} on ${to}`;
  }).join(", then ");
}

/**
 * @param {NonNullable<State["last_turn"]>} last
 * @param {Colour | null} you
 */
export const lastTurnText = ({ colour, turn, position }, you) =>
  `${colour === you ? "You" : SIDES[colour]} ${turnWords(turn, position, DONE)}.`;

/**
 * @param {string} turn
 * @param {string} position before it
 */
export const adviceText = (turn, position) => turnWords(turn, position, TO_DO);

/**
 * A warning about the side's scarcest type, or nothing.
 * @param {State} state
 * @param {Colour} colour
 * @param {Colour | null} you
 */
export function shortageText(state, colour, you) {
  const { showing, in_hand: inHand } = state[colour];
  const type = Object.values(TYPE_OF_LETTER).reduce((a, b) => (showing[b] < showing[a] ? b : a));
  if (inHand || showing[type] > FEW) return "";
  const subject = colour === you ? "You have" : `${SIDES[colour]} has`;
  return `${subject} only ${counted(showing[type], TYPE_NAMES[type])} left.`;
}

/**
 * @param {State} state
 * @param {Colour} colour the side that is threatened
 * @param {number} attacked how many of its stacks
 */
export function threatText(state, colour, attacked) {
  const enemy = opponentOf(colour);
  const { threat } = state[enemy];
  if (threat) return `${SIDES[enemy]} threatens to win with ${threat}.`;
  if (!attacked) return `No ${colour} stack is under attack.`;
  return `${SIDES[enemy]} attacks ${counted(attacked, "stack")}, but cannot win at once.`;
}

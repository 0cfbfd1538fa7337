// Each side's name, clock and count of the three types, in the corners beside the board.
import { clockText } from "../game/clock.js";
import { FEW, TYPE_NAMES, TYPES } from "../game/narration.js";
import { pieceIcon, stacksOf } from "../view/board.js";
import { SIDES } from "../view/words.js";
import { byId, fill, make } from "./dom.js";

/** @import {Table} from "../game/table.js" */
/** @import {Colour} from "../view/board.js" */

const SHORT_OF_TIME = 20;

/**
 * @param {string} position
 * @param {Colour} colour
 */
function tally(position, colour) {
  const stacks = [...stacksOf(position).values()].filter((stack) => stack.colour === colour);
  return make("ul", { class: "tally" }, ...TYPES.map((type) => {
    const count = stacks.filter((stack) => stack.type === type).length;
    const isSafe = count > FEW || position.endsWith("place");
    const look = { class: isSafe ? undefined : count > 1 ? "low" : "last" };
    const name = TYPE_NAMES[type] + (count === 1 ? "" : "s");
    return make("li", look, make("b", {}, `${count}`), ` ${name}`, pieceIcon(colour, type));
  }));
}

/** @param {number} seconds */
function clock(seconds) {
  const look = { class: seconds < SHORT_OF_TIME ? "clock short" : "clock", role: "timer" };
  return make("span", look, clockText(seconds));
}

/**
 * @param {Table} table
 * @param {string} position the one on the board, which need not be the game's
 * @param {Colour | null} mover
 */
export function showPlayers({ game, state, you }, position, mover) {
  for (const colour of /** @type {Colour[]} */ (["white", "black"])) {
    const corner = byId((colour === "white") === !game.flipped ? "near" : "far");
    const recorded = state[colour].name?.replace(/^tzaar level/, "Level");
    const own = recorded ?? (colour === you && "You");
    const name = (game.mode !== "setup" && own) || SIDES[colour];
    const tag = make("span", { class: "tag" }, pieceIcon(colour, "tott"), make("bdi", {}, name));
    const time = game.mode === "play" && game.times && clock(game.times[colour]);
    corner.ariaLabel = SIDES[colour];
    corner.classList.toggle("to-move", colour === mover);
    fill(corner, [make("div", { class: "who" }, tag, time), tally(position, colour)]);
  }
}

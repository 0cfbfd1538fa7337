// Each side's name and its count of the three types, in the corners that the hexagon leaves free.
import { make } from "#js/element/dom.js";
import { pieceIcon } from "#js/element/piece.js";
import { stacksOf, TYPE_NAMES, TYPE_OF_LETTER } from "#js/element/position.js";
import { opponentOf, SIDES } from "#js/viewer/words.js";

/** @import {Child} from "#js/element/dom.js" */
/** @import {Colour} from "#js/element/types.js" */

/** @type {Colour[]} */
export const COLOURS = ["white", "black"];

/** A type with no more stacks than this is in danger. */
export const FEW = 2;

/** How many letters of a name a corner is sure to show. */
const ROOM = 16;

/** @type {(position: string, colour: Colour) => HTMLElement} */
function tally(position, colour) {
  const stacks = [...stacksOf(position).values()].filter((stack) => stack.colour === colour);
  return make("ul", { class: "tally" }, ...Object.values(TYPE_OF_LETTER).map((type) => {
    const count = stacks.filter((stack) => stack.type === type).length;
    const isSafe = count > FEW || position.endsWith("place");
    const look = { class: isSafe ? undefined : count > 1 ? "low" : "last" };
    const name = TYPE_NAMES[type] + (count === 1 ? "" : "s");
    return make("li", look, make("b", {}, `${count}`), ` ${name}`, pieceIcon(colour, type));
  }));
}

/** @type {(name: string, other: string) => string} A long one drops the start that both share. */
function shortName(name, other) {
  const letters = [...name];
  const shared = [...`${other}\n`].findIndex((letter, index) => letter !== letters[index]);
  if (letters.length <= ROOM || shared <= ROOM / 2 || name === other) return name;
  const wholeWords = letters.slice(shared - ROOM / 2, shared).join("").replace(/^.*?[ _-]/, "");
  // The word joiner keeps the ellipsis from a line of its own.
  return `…\u2060${wholeWords}${letters.slice(shared).join("")}`;
}

/**
 * Two elements to stand beside the board, in an element of the class "stage".
 * @param {object} scene
 * @param {string} scene.position
 * @param {Record<Colour, string>} scene.names
 * @param {Colour | null} scene.mover
 * @param {boolean} [scene.flipped]
 * @param {(colour: Colour) => Child} [scene.detail] such as a clock
 */
export const players = ({ position, names, mover, flipped, detail }) => COLOURS.map((colour) => {
  const place = (colour === "white") === !flipped ? "near" : "far";
  const look = `player ${place}${colour === mover ? " to-move" : ""}`;
  const name = make("bdi", {}, shortName(names[colour], names[opponentOf(colour)]));
  const tag = make("span", { class: "tag", title: names[colour] }, pieceIcon(colour, "tott"), name);
  return make("div", { class: look, role: "group", "aria-label": SIDES[colour] },
    make("div", { class: "who" }, tag, detail?.(colour)), tally(position, colour));
});

// Draws a stack: on the board, or by itself as <tzaar-piece stack="2Z">.
import { fill, make, shadowOf, shape } from "#js/element/dom.js";
import { parseStack, stackText } from "#js/element/position.js";
import { STYLE } from "#js/element/style.js";

/** @import {Stack} from "#js/element/position.js" */

export const PIECE_RADIUS = 25;
const LAYER_THICKNESS = 3;
const MOST_LAYERS = 4;

/**
 * As on the real pieces, a Tott is plain, a Tzarra has a centre, and a Tzaar a ring too.
 * @param {Stack} stack
 */
export function drawStack({ colour, type, height }) {
  const length = Math.min(height, MOST_LAYERS);
  const top = -(length - 1) * LAYER_THICKNESS / 2;
  const number = { class: height > 9 ? "height wide" : "height", y: top, dy: "0.36em" };
  return shape("g", { class: `stack ${colour} ${type}` },
    shape("circle", { class: "shadow", r: PIECE_RADIUS + 0.5, cy: 2 - top }),
    ...Array.from({ length }, (_, layer) =>
      shape("circle", { class: "disc", r: PIECE_RADIUS, cy: -top - layer * LAYER_THICKNESS })),
    shape("circle", { class: "ring", r: height > 1 ? 17.5 : 15.5, cy: top }),
    type !== "tott" && shape("circle", { class: "centre", r: height > 1 ? 13 : 10, cy: top }),
    height > 1 && shape("text", number, `${height}`));
}

customElements.define("tzaar-piece", class extends HTMLElement {
  static observedAttributes = ["stack"];
  #root = shadowOf(this, STYLE);

  attributeChangedCallback() {
    const stack = drawStack(parseStack(this.getAttribute("stack") ?? "T"));
    fill(this.#root, [shape("svg", { viewBox: "-30 -30 60 60", "aria-hidden": true }, stack)]);
  }
});

/** @type {(colour: Stack["colour"], type: Stack["type"], height?: number) => HTMLElement} */
export const pieceIcon = (colour, type, height = 1) =>
  make("tzaar-piece", { stack: stackText({ colour, type, height }) });

// Clicks, taps and drags on the board.
import { distance } from "#js/element/drawing.js";

/** @import {Drawing} from "#js/element/drawing.js" */

/**
 * @typedef {object} Input What the user does on the board.
 * @property {() => boolean} isOn
 * @property {(point: string) => void} tap with "" for none of the points
 * @property {(point: string) => boolean} canLift
 * @property {(point: string) => void} lift
 * @property {(from: string, to: string) => boolean} release true if the page may take it up
 */

/** A press that moves fewer pixels than this is a tap. */
const SLACK = 8;
/** A stack that was dropped waits this long for the new position, before it goes back. */
const PATIENCE_MS = 300;

/** @type {(drawing: Drawing, input: Input) => void} */
export function listenToPointer(drawing, input) {
  const { svg } = drawing;
  /** @type {{point: string, start: PointerEvent, isDrag: boolean} | null} */
  let press = null;
  let wasDrag = false;

  /** @param {Event} event */
  const pointOf = ({ target }) =>
    /** @type {Element} */ (target).closest("[data-point]")?.getAttribute("data-point") ?? "";
  /** @param {PointerEvent} event */
  const spotOf = ({ x, y }) => new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()?.inverse());

  svg.addEventListener("pointerdown", (event) => {
    if (press?.isDrag) drawing.carry(press.point);
    const point = pointOf(event);
    wasDrag = false;
    press = !event.button && input.canLift(point) ? { point, start: event, isDrag: false } : null;
    if (press) /** @type {Element} */ (event.target).setPointerCapture(event.pointerId);
  });

  svg.addEventListener("pointermove", (event) => {
    if (!press || (!press.isDrag && distance(event, press.start) < SLACK)) return;
    if (!press.isDrag) input.lift(press.point);
    press.isDrag = true;
    drawing.carry(press.point, spotOf(event));
  });

  svg.onpointerup = svg.onpointercancel = (event) => {
    const { point = "", isDrag } = press ?? {};
    press = null;
    if (!isDrag) return;
    wasDrag = true;
    const to = event.type === "pointerup" && drawing.pointAt(spotOf(event));
    if (!to || to === point || !input.release(point, to)) return drawing.carry(point);
    drawing.carry(point, drawing.spotOf(to));
    setTimeout(() => press?.point !== point && drawing.carry(point), PATIENCE_MS);
  };

  // Taps are taken from clicks, which a screen reader sends too.
  svg.addEventListener("click", (event) => {
    if (!wasDrag && input.isOn()) input.tap(pointOf(event));
    wasDrag = false;
  });

  // A finger drags a stack that can be lifted, and scrolls the page from anywhere else.
  svg.addEventListener("touchmove", (event) => press && event.preventDefault(), { passive: false });

  // The mouse leaves the focus off the board, so that the arrow keys go on stepping through turns.
  svg.addEventListener("mousedown", (event) => {
    if (!input.isOn()) return;
    event.preventDefault();
    /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
  });
}

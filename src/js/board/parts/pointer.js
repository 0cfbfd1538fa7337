// Clicks, taps and drags on the board.

/** @import {BoardView} from "../view/board.js" */

/**
 * @typedef {object} Hand What the user does on the board.
 * @property {(point: string) => unknown} tap with "" for none of the points
 * @property {(point: string) => boolean} canLift
 * @property {(point: string) => unknown} lift
 * @property {(from: string, to: string) => Promise<unknown>} drop
 */

/** A press that moves fewer pixels than this is a tap. */
const SLACK = 8;

/**
 * @param {BoardView} view
 * @param {Hand} hand
 */
export function listenToPointer(view, hand) {
  const { svg } = view;
  /** @type {{point: string, start: PointerEvent, isDrag: boolean} | null} */
  let press = null;
  let wasDrag = false;

  /** @param {EventTarget | null} target */
  const pointOf = (target) =>
    (target instanceof Element && target.closest(".point")?.getAttribute("data-point")) || "";

  svg.addEventListener("pointerdown", (event) => {
    if (press?.isDrag) view.carry(press.point);
    const point = pointOf(event.target);
    wasDrag = false;
    press = !event.button && hand.canLift(point) ? { point, start: event, isDrag: false } : null;
  });

  addEventListener("pointermove", ({ x, y }) => {
    if (!press) return;
    if (!press.isDrag) {
      if (Math.hypot(x - press.start.x, y - press.start.y) < SLACK) return;
      press.isDrag = true;
      hand.lift(press.point);
    }
    view.carry(press.point, new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()?.inverse()));
  });

  /** @param {PointerEvent} event */
  async function release({ type, x, y }) {
    const ended = press;
    press = null;
    if (!ended?.isDrag) return;
    wasDrag = true;
    const to = type === "pointerup" ? pointOf(document.elementFromPoint(x, y)) : "";
    if (to && to !== ended.point) await hand.drop(ended.point, to);
    view.carry(ended.point);
  }
  addEventListener("pointerup", release);
  addEventListener("pointercancel", release);

  // Taps are taken from clicks, which a screen reader sends too.
  svg.addEventListener("click", ({ target }) => {
    if (!wasDrag) hand.tap(pointOf(target));
    wasDrag = false;
  });

  // A finger drags a stack that can be lifted, and scrolls the page from anywhere else.
  svg.addEventListener("touchmove", (event) => press && event.preventDefault(), { passive: false });

  // The mouse leaves the focus off the board, so that the arrow keys go on stepping through turns.
  svg.addEventListener("mousedown", (event) => {
    event.preventDefault();
    /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
  });
}

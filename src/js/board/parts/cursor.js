// The board for a keyboard and a screen reader: each point is a named button, and arrows move among
// them.
import { TYPE_NAMES } from "../game/narration.js";
import { stacksOf } from "../view/board.js";

/** @import {BoardView, Scene} from "../view/board.js" */
/** @import {Hand} from "./pointer.js" */

/** @type {Record<string, [number, number] | undefined>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {Record<string, string | undefined>} */
const MARK_WORDS = {
  selected: "selected",
  capture: "can be captured",
  stacking: "can be stacked on",
  attacked: "under attack",
  movable: "can move",
};

export class Cursor {
  #point = "e4";
  /** The height that steps to the side keep to, since a column's points lie between the next's. */
  #level;
  #view;

  /**
   * @param {BoardView} view
   * @param {Hand} hand
   */
  constructor(view, hand) {
    this.#view = view;
    this.#level = view.spotOf(this.#point).y;
    view.svg.setAttribute("role", "application");
    for (const [point, group] of view.points) {
      group.setAttribute("role", "button");
      group.tabIndex = -1;
      group.addEventListener("focus", () => this.#settle(point));
    }
    this.#settle(this.#point);
    view.svg.addEventListener("keydown", (event) => {
      const direction = DIRECTIONS[event.key];
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (direction) this.#step(...direction);
      else if (event.key === "Enter" || event.key === " ") hand.tap(this.#point);
      else if (event.key !== "Escape") return;
      else if (view.svg.querySelector(".selected")) hand.tap("");
      else view.points.get(this.#point)?.blur();
      event.preventDefault();
    });
  }

  /** @param {Scene} scene */
  name({ position, marks = {} }) {
    const stacks = stacksOf(position);
    for (const [point, group] of this.#view.points) {
      const stack = stacks.get(point);
      const what = stack && `${stack.colour} ${TYPE_NAMES[stack.type]}, height ${stack.height}`;
      const notes = Object.keys(marks).filter((mark) => marks[mark].includes(point))
        .flatMap((mark) => MARK_WORDS[mark] ?? []);
      const label = [point, what ?? "empty", ...notes].join(", ");
      if (group.ariaLabel !== label) group.ariaLabel = label;
    }
  }

  /** @param {string} point the one that Tab and B will lead to */
  #settle(point) {
    const [old, next] = [this.#point, point].map((name) => this.#view.points.get(name));
    old?.setAttribute("tabindex", "-1");
    old?.removeAttribute("aria-keyshortcuts");
    next?.setAttribute("tabindex", "0");
    next?.setAttribute("aria-keyshortcuts", "B");
    this.#point = point;
  }

  /**
   * @param {number} across
   * @param {number} down
   */
  #step(across, down) {
    const here = this.#view.spotOf(this.#point);
    const level = down ? here.y : this.#level;
    const [nearest] = [...this.#view.points.keys()]
      .map((point) => ({ point, ...this.#view.spotOf(point) }))
      .filter(({ x, y }) => Math.sign(x - here.x) === across && (y - here.y) * down >= +!across)
      .sort((a, b) => (a.x - b.x) * across || Math.abs(a.y - level) - Math.abs(b.y - level));
    if (!nearest) return;
    if (down) this.#level = nearest.y;
    this.#view.points.get(nearest.point)?.focus();
  }
}

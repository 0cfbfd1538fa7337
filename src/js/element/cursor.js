// The board for a keyboard and a screen reader: each point is a named button, and the arrow keys
// move among them.
import { setAttributes } from "#js/element/dom.js";
import { POINTS, TYPE_NAMES } from "#js/element/position.js";

/** @import {Drawing} from "#js/element/drawing.js" */
/** @import {Input} from "#js/element/pointer.js" */
/** @import {Stack} from "#js/element/position.js" */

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

/** @type {(point: string, stack?: Stack) => string} */
const pointText = (point, stack) => `${point}, ${
  stack ? `${stack.colour} ${TYPE_NAMES[stack.type]}, height ${stack.height}` : "empty"}`;

export class Cursor {
  /** The one point that Tab leads to. */
  #point = "e4";
  /** @type {number | undefined} The height that steps to the side keep to, as columns interlock. */
  #level;
  #drawing;
  #input;

  /**
   * @param {Drawing} drawing
   * @param {Input} input
   */
  constructor(drawing, input) {
    this.#drawing = drawing;
    this.#input = input;
    drawing.svg.addEventListener("keydown", (event) => {
      const direction = DIRECTIONS[event.key];
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      this.#point = /** @type {SVGElement} */ (event.target).dataset.point ?? this.#point;
      if (direction) this.#step(...direction);
      else if (event.key === "Enter" || event.key === " ") input.tap(this.#point);
      else if (event.key !== "Escape") return;
      else if (drawing.svg.querySelector(".selected")) input.tap("");
      else drawing.points.get(this.#point)?.blur();
      event.preventDefault();
    });
  }

  /**
   * Gives each point its marks and its name. A board without input is one picture.
   * @type {(stacks: Map<string, Stack>, marks: Record<string, readonly string[]>) => void}
   */
  show(stacks, marks) {
    const isOn = this.#input.isOn();
    const all = isOn ? [] : [...stacks].map(([point, stack]) => pointText(point, stack));
    const label = ["TZAAR board", ...all].join(". ");
    setAttributes(this.#drawing.svg, { role: isOn ? "application" : "img", "aria-label": label });
    for (const [point, group] of this.#drawing.points) {
      const names = Object.keys(marks).filter((name) => marks[name]?.includes(point));
      const notes = names.flatMap((name) => MARK_WORDS[name] ?? []);
      setAttributes(group, {
        class: ["point", ...names].join(" "),
        role: isOn && "button",
        tabindex: isOn && (point === this.#point ? 0 : -1),
        "aria-label": isOn ? [pointText(point, stacks.get(point)), ...notes].join(", ") : undefined,
      });
    }
  }

  focus(point = this.#point) {
    this.#point = point;
    for (const [name, group] of this.#drawing.points)
      setAttributes(group, { tabindex: name === point ? 0 : -1 });
    this.#drawing.points.get(point)?.focus();
  }

  /** @type {(across: number, down: number) => void} */
  #step(across, down) {
    const here = this.#drawing.spotOf(this.#point);
    const level = down ? here.y : this.#level ??= here.y;
    const [nearest] = POINTS.map((point) => ({ point, ...this.#drawing.spotOf(point) }))
      .filter(({ x, y }) => Math.sign(x - here.x) === across && (y - here.y) * down >= +!across)
      .sort((a, b) => (a.x - b.x) * across || Math.abs(a.y - level) - Math.abs(b.y - level));
    if (!nearest) return;
    if (down) this.#level = nearest.y;
    this.focus(nearest.point);
  }
}

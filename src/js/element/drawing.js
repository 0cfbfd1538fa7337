// The board as SVG. Only what differs is drawn again, since painting all of it is slow without a
// graphics card.
import { fill, setAttributes, shape } from "#js/element/dom.js";
import { drawStack, PIECE_RADIUS } from "#js/element/piece.js";
import { COLUMNS, parseAction, POINTS, stackText } from "#js/element/position.js";

/** @import {Action, Stack} from "#js/element/position.js" */
/** @import {Arrow, Colour} from "#js/element/types.js" */

/** @typedef {{x: number, y: number}} Spot Measured from the hole. */

const COLUMN_STEP = 54;
const ROW_STEP = 62;
const REACH = ROW_STEP / 2;
const LANES = { played: -5, better: 5, other: 0, threat: 0 };
const SLIDE = { duration: 220, easing: "ease-out" };

/** @type {(a: Spot, b: Spot) => number} */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @type {(figure: SVGElement, spot: Spot) => SVGElement} */
const place = (figure, { x, y }) => setAttributes(figure, { transform: `translate(${x} ${y})` });

/** @type {(name: string, steps: number) => SVGElement} with so many steps to a corner */
function hexagon(name, steps) {
  const corners = [[0, 1], [1, 0.5], [1, -0.5], [0, -1], [-1, -0.5], [-1, 0.5]];
  const points = corners.map(([x, y]) => `${x * steps * COLUMN_STEP},${y * steps * ROW_STEP}`);
  return shape("polygon", { class: name, points: points.join(" ") });
}

export class Drawing {
  /** Each point's group, which takes its marks, its name and the focus. */
  points = new Map(POINTS.map((point) => [point, shape("g", { "data-point": point },
    shape("circle", { class: "reach", r: REACH }),
    shape("circle", { class: "halo", r: PIECE_RADIUS + 2 }))]));

  #ground = shape("g");
  #stackLayer = shape("g");
  #arrowLayer = shape("g");
  svg = /** @type {SVGSVGElement} */ (shape("svg", { viewBox: "-258 -298 516 596" },
    shape("g", { "aria-hidden": true }, this.#ground, this.#stackLayer, this.#arrowLayer),
    ...this.points.values()));

  /** @type {boolean | undefined} */
  #flipped;
  /** @type {Map<string, {text: string, figure: SVGElement}>} */
  #stacks = new Map();
  #carried = "";

  /** @param {string} point */
  spotOf(point) {
    const x = point.charCodeAt(0) - "e".charCodeAt(0);
    const y = 5 - Math.abs(x) / 2 - Number(point[1]);
    const sign = this.#flipped ? -1 : 1;
    return { x: sign * x * COLUMN_STEP, y: sign * y * ROW_STEP };
  }

  /** @param {Spot} spot */
  pointAt(spot) {
    return POINTS.find((point) => distance(this.spotOf(point), spot) <= REACH) ?? "";
  }

  /**
   * Carries a point's stack to a spot or, with none, puts it back.
   * @param {string} point
   * @param {Spot} [spot]
   */
  carry(point, spot) {
    const { figure } = this.#stacks.get(point) ?? {};
    this.#carried = spot ? point : "";
    if (figure) place(this.#stackLayer.appendChild(figure), spot ?? this.spotOf(point));
  }

  /** @param {boolean} flipped */
  showGround(flipped) {
    if (flipped === this.#flipped) return;
    this.#flipped = flipped;
    const spots = POINTS.map((point) => this.spotOf(point));
    const lines = spots.flatMap((a, index) => spots.slice(index + 1)
      .filter((b) => distance(a, b) < ROW_STEP + 1).map((b) => `M${a.x} ${a.y}L${b.x} ${b.y}`));
    fill(this.#ground, [
      hexagon("plate", 4.46),
      shape("path", { class: "lines", d: lines.join("") }),
      hexagon("hole", 0.36),
      ...COLUMNS.flatMap((column) => column.flatMap((point) => this.#name(point, column))),
    ]);
    for (const [point, group] of this.points) place(group, this.spotOf(point));
    for (const point of this.#stacks.keys()) this.carry(point);
  }

  /**
   * A change that one action explains is shown in motion, unless the user dragged the stack there.
   * @param {Map<string, Stack>} stacks
   */
  showStacks(stacks) {
    const before = new Map(this.#stacks);
    const changed = POINTS.filter((point) => {
      const stack = stacks.get(point);
      const text = stack ? stackText(stack) : "";
      if (text === (before.get(point)?.text ?? "")) return false;
      before.get(point)?.figure.remove();
      if (!stack) return this.#stacks.delete(point);
      const figure = this.#stackLayer.appendChild(place(drawStack(stack), this.spotOf(point)));
      return this.#stacks.set(point, { text, figure });
    });
    const [from, to] = changed.sort((a, b) => +stacks.has(a) - +stacks.has(b));
    const [covered, mover] = [before.get(to)?.figure, this.#stacks.get(to)?.figure];
    if (changed.length !== 2 || stacks.has(from) || !covered || !mover) return;
    if (from === this.#carried || matchMedia("(prefers-reduced-motion)").matches) return;
    const path = [from, to].map((point) => this.spotOf(point))
      .map(({ x, y }) => ({ transform: `translate(${x}px, ${y}px)` }));
    mover.before(covered);
    mover.animate(path, SLIDE).onfinish = () => covered.remove();
  }

  /**
   * @param {readonly Arrow[]} arrows
   * @param {Colour} mover whose pieces the placements are
   */
  showArrows(arrows, mover) {
    // A played turn and a better one often share a line, so each then keeps to its own side.
    const hasLanes = ["played", "better"].every((kind) => arrows.some((one) => one.kind === kind));
    fill(this.#arrowLayer, arrows.flatMap(({ turn, kind }) => turn.split(",").map(parseAction)
      .map(({ from, to, placed }) => to && setAttributes(
        from ? this.#arrow(from, to, kind, hasLanes) : this.#placement(to, mover, placed),
        { class: `arrow ${kind}` }))));
  }

  /**
   * A column's ends are named beside the pieces, and its other points in place.
   * @type {(point: string, column: string[]) => SVGElement[]}
   */
  #name(point, column) {
    const { x, y } = this.spotOf(point);
    const isEnd = point === column[0] || point === column.at(-1);
    const shift = isEnd ? Math.sign(y) * (PIECE_RADIUS + 11) : 0;
    return [
      shape("circle", { class: isEnd ? "dot" : "clearing", cx: x, cy: y, r: isEnd ? 3.5 : 11 }),
      shape("text", { class: isEnd ? "name end" : "name", x, y: y + shift, dy: "0.34em" }, point),
    ];
  }

  /** @type {(point: string, colour: Colour, type: Action["placed"]) => SVGElement} */
  #placement(point, colour, type) {
    const piece = type && !this.#stacks.has(point) && drawStack({ colour, type, height: 1 });
    return place(shape("g", {},
      piece && setAttributes(piece, { transform: "scale(.7)" }),
      shape("circle", { class: "around", r: PIECE_RADIUS + 2 })), this.spotOf(point));
  }

  /**
   * An arrow stops short of both centres, where the types and the heights are.
   * @type {(from: string, to: string, kind: Arrow["kind"], hasLanes: boolean) => SVGElement}
   */
  #arrow(from, to, kind, hasLanes) {
    const [start, end] = [this.spotOf(from), this.spotOf(to)];
    const degrees = Math.atan2(end.y - start.y, end.x - start.x) * 180 / Math.PI;
    const tip = distance(start, end) - 12;
    const half = kind === "other" ? 2.5 : 4;
    const d = `M14 ${-half}H${tip - 16}l-2 -7L${tip} 0L${tip - 18} ${half + 7}l2 -7H14Z`;
    const aside = hasLanes ? LANES[kind] * (from < to ? 1 : -1) : 0;
    const transform = `rotate(${degrees}) translate(0 ${aside})`;
    return place(shape("g", {}, shape("path", { d, transform })), start);
  }
}

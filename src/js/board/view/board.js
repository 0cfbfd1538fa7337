// Draws a TZAAR board. It knows no rules: it is told the position, and what to mark on it.
// It imports nothing, so that the review's and the match's pages can hold it inline.

/** @typedef {"white" | "black"} Colour */
/** @typedef {"tzaar" | "tzarra" | "tott"} PieceType */
/** @typedef {{colour: Colour, type: PieceType, height: number}} Stack */
/** @typedef {{x: number, y: number}} Spot */
/** @typedef {{from?: string, to?: string, placed?: PieceType}} Action A pass has no part. */
/** @typedef {{turn: string, kind: "played" | "better" | "other" | "threat"}} Arrow */

/**
 * @typedef {object} Scene
 * @property {string} position as the protocol writes it
 * @property {Arrow[]} [arrows] later ones lie on top
 * @property {Record<string, string[]>} [marks] the points that get each class of board.css
 * @property {string} [slide] the action that led here, to be shown in motion
 * @property {boolean} [flipped]
 */

/** @type {Record<string, PieceType>} */
export const TYPE_OF_LETTER = { Z: "tzaar", R: "tzarra", T: "tott" };

const COLUMN_STEP = 54;
const ROW_STEP = 62;
const PIECE_RADIUS = 25;
const LAYER_THICKNESS = 3;
const MOST_LAYERS = 4;
const LANES = { played: -5, better: 5, other: 0, threat: 0 };
const SLIDE = { duration: 220, easing: "ease-out" };

/** The names of the points, column by column, in the order of a position's text. */
export const COLUMNS = [..."abcdefghi"].map((letter, x) =>
  Array.from({ length: 9 - Math.abs(x - 4) }, (_, row) => letter + (row + 1))
    .filter((point) => point !== "e5"));

/**
 * @param {string} position
 * @returns {Map<string, Stack>} the stack on each point that has one
 */
export function stacksOf(position) {
  const cells = position.split(" ")[0].match(/\d*[a-z.]/gi) ?? [];
  const stacks = new Map();
  COLUMNS.flat().forEach((point, index) => {
    const letter = cells[index].slice(-1);
    const type = TYPE_OF_LETTER[letter.toUpperCase()];
    const colour = letter === letter.toUpperCase() ? "white" : "black";
    if (type) stacks.set(point, { colour, type, height: parseInt(cells[index]) || 1 });
  });
  return stacks;
}

/**
 * @param {string} action in its canonical form
 * @returns {Action}
 */
export function parseAction(action) {
  if (action === "pass") return {};
  const [first, to] = action.split(/[-@]/);
  return action.includes("@") ? { placed: TYPE_OF_LETTER[first], to } : { from: first, to };
}

/**
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function addShape(parent, tag, attributes) {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, `${value}`);
  return parent.appendChild(shape);
}

/**
 * As on the real pieces, a Tott is plain, a Tzarra has a centre, and a Tzaar a ring too.
 * @param {Element} parent
 * @param {Stack} stack
 */
function addStack(parent, { colour, type, height }) {
  const stack = addShape(parent, "g", { class: `stack ${colour} ${type}` });
  const layers = Math.min(height, MOST_LAYERS);
  const lift = (layers - 1) * LAYER_THICKNESS / 2;
  addShape(stack, "circle", { class: "shadow", r: PIECE_RADIUS + 0.5, cy: lift + 2 });
  for (let cy = lift; cy >= -lift; cy -= LAYER_THICKNESS)
    addShape(stack, "circle", { class: "disc", r: PIECE_RADIUS, cy });
  addShape(stack, "circle", { class: "ring", r: height > 1 ? 17.5 : 15.5, cy: -lift });
  if (type !== "tott")
    addShape(stack, "circle", { class: "centre", r: height > 1 ? 13 : 10, cy: -lift });
  if (height > 1) {
    const look = height > 9 ? "height wide" : "height";
    addShape(stack, "text", { class: look, y: -lift, dy: "0.36em" }).textContent = `${height}`;
  }
  return stack;
}

/**
 * A piece by itself, for a key or a button.
 * @param {Colour} colour
 * @param {PieceType} type
 */
export function pieceIcon(colour, type, height = 1) {
  const attributes = { class: "piece-icon", viewBox: "-30 -30 60 60", "aria-hidden": "true" };
  const icon = addShape(document.createElement("span"), "svg", attributes);
  addStack(icon, { colour, type, height });
  return icon;
}

/**
 * @param {Element} parent
 * @param {string} name its class
 * @param {number} reach from the hole to a corner, in steps
 */
function addHexagon(parent, name, reach) {
  const corners = [[0, 1], [1, 0.5], [1, -0.5], [0, -1], [-1, -0.5], [-1, 0.5]];
  const points = corners.map(([x, y]) => `${x * reach * COLUMN_STEP},${y * reach * ROW_STEP}`);
  addShape(parent, "polygon", { class: name, points: points.join(" ") });
}

export class BoardView {
  /** @type {Map<string, SVGElement>} Each point's group, which lasts as long as the view. */
  points = new Map();
  #flipped = false;
  #ground;
  #stackLayer;
  #arrowLayer;
  #position = "";
  #arrows = "";
  /** @type {Map<string, SVGElement>} */
  #stacks = new Map();

  /** @param {Element} parent */
  constructor(parent) {
    const look = { class: "board", viewBox: "-258 -298 516 596", role: "img" };
    this.svg = /** @type {SVGSVGElement} */ (addShape(parent, "svg", look));
    this.svg.setAttribute("aria-label", "TZAAR board");
    const addLayer = () => addShape(this.svg, "g", { "aria-hidden": "true" });
    this.#ground = addLayer();
    this.#stackLayer = addLayer();
    this.#arrowLayer = addLayer();
    for (const point of COLUMNS.flat()) {
      const group = addShape(this.svg, "g", { class: "point", "data-point": point });
      addShape(group, "circle", { class: "reach", r: ROW_STEP / 2 });
      addShape(group, "circle", { class: "halo", r: PIECE_RADIUS + 2 });
      this.points.set(point, group);
    }
    this.#drawGround();
  }

  /**
   * Touches only what differs, since painting the whole board is slow without a graphics card.
   * @param {Scene} scene
   */
  show({ position, arrows = [], marks = {}, slide, flipped = false }) {
    if (flipped !== this.#flipped) {
      this.#flipped = flipped;
      this.#drawGround();
    }
    if (position !== this.#position) this.#drawStacks(position, slide);
    for (const [point, group] of this.points) {
      const names = Object.keys(marks).filter((name) => marks[name].includes(point));
      const look = ["point", ...names].join(" ");
      if (group.getAttribute("class") !== look) group.setAttribute("class", look);
    }
    const wanted = JSON.stringify([arrows, position, flipped]);
    if (wanted !== this.#arrows) this.#drawArrows(arrows);
    this.#arrows = wanted;
  }

  /** @param {Arrow[]} arrows */
  #drawArrows(arrows) {
    this.#arrowLayer.replaceChildren();
    // A played turn and a better one often share a line, so each then keeps to its own side.
    const hasLanes = ["played", "better"].every((kind) => arrows.some((one) => one.kind === kind));
    for (const { turn, kind } of arrows) {
      const lane = hasLanes ? LANES[kind] : 0;
      for (const action of turn.split(",")) this.#drawArrow(parseAction(action), kind, lane);
    }
  }

  /**
   * Where a point is drawn, from the hole.
   * @param {string} point
   * @returns {Spot}
   */
  spotOf(point) {
    const x = point.charCodeAt(0) - "e".charCodeAt(0);
    const y = 5 - Math.abs(x) / 2 - Number(point[1]);
    const sign = this.#flipped ? -1 : 1;
    return { x: sign * x * COLUMN_STEP, y: sign * y * ROW_STEP };
  }

  /**
   * Carries a point's stack to a spot or, with none, puts it back.
   * @param {string} point
   * @param {Spot} [spot]
   */
  carry(point, spot) {
    const stack = this.#stacks.get(point);
    if (stack) this.#place(this.#stackLayer.appendChild(stack), spot ?? this.spotOf(point));
  }

  /**
   * @param {Element} shape
   * @param {Spot} spot
   */
  #place(shape, { x, y }) {
    shape.setAttribute("transform", `translate(${x} ${y})`);
  }

  #drawGround() {
    const ground = this.#ground;
    ground.replaceChildren();
    addHexagon(ground, "plate", 4.46);
    // A line joins every two points that are one step apart.
    const spots = COLUMNS.flat().map((point) => this.spotOf(point));
    const lines = spots.flatMap((a, index) => spots.slice(index + 1)
      .filter((b) => Math.hypot(a.x - b.x, a.y - b.y) < ROW_STEP + 1)
      .map((b) => `M${a.x} ${a.y}L${b.x} ${b.y}`));
    addShape(ground, "path", { class: "lines", d: lines.join("") });
    addHexagon(ground, "hole", 0.36);
    for (const column of COLUMNS) for (const point of column) this.#drawName(point, column);
    for (const [point, group] of this.points) this.#place(group, this.spotOf(point));
    for (const point of this.#stacks.keys()) this.carry(point);
  }

  /**
   * A column's ends are named beside the pieces, and its other points in place.
   * @param {string} point
   * @param {string[]} column
   */
  #drawName(point, column) {
    const { x, y } = this.spotOf(point);
    const isEnd = point === column[0] || point === column.at(-1);
    const dot = { class: isEnd ? "dot" : "clearing", cx: x, cy: y, r: isEnd ? 3.5 : 11 };
    addShape(this.#ground, "circle", dot);
    const shift = isEnd ? Math.sign(y) * (PIECE_RADIUS + 11) : 0;
    const name = { class: isEnd ? "name end" : "name", x, y: y + shift, dy: "0.34em" };
    addShape(this.#ground, "text", name).textContent = point;
  }

  /**
   * @param {string} position
   * @param {string} [slide]
   */
  #drawStacks(position, slide = "pass") {
    const { from, to = "" } = parseAction(slide);
    const covered = this.#stacks.get(to);
    const [before, after] = [this.#position && stacksOf(this.#position), stacksOf(position)];
    this.#position = position;
    for (const point of this.points.keys()) {
      const stack = after.get(point);
      const isSame = before && JSON.stringify(before.get(point)) === JSON.stringify(stack);
      if (isSame && point !== to) continue;
      this.#stacks.get(point)?.remove();
      this.#stacks.delete(point);
      if (!stack) continue;
      const shape = addStack(this.#stackLayer, stack);
      this.#place(shape, this.spotOf(point));
      this.#stacks.set(point, shape);
    }
    const mover = this.#stacks.get(to);
    if (!from || !mover || !covered || matchMedia("(prefers-reduced-motion)").matches) return;
    const path = [from, to].map((point) => this.spotOf(point))
      .map(({ x, y }) => ({ transform: `translate(${x}px, ${y}px)` }));
    this.#stackLayer.append(covered, mover);
    mover.animate(path, SLIDE).onfinish = () => covered.remove();
  }

  /**
   * An arrow stops short of both centres, where the types and the heights are.
   * @param {Action} action
   * @param {Arrow["kind"]} kind
   * @param {number} lane how far beside the line it runs
   */
  #drawArrow({ from, to, placed }, kind, lane) {
    if (!to) return;
    const arrow = addShape(this.#arrowLayer, "g", { class: `arrow ${kind}` });
    const end = this.spotOf(to);
    if (!from) {
      this.#place(arrow, end);
      if (placed && !this.#stacks.has(to)) {
        const colour = this.#position.includes(" w ") ? "white" : "black";
        addStack(arrow, { colour, type: placed, height: 1 }).setAttribute("transform", "scale(.7)");
      }
      addShape(arrow, "circle", { class: "around", r: PIECE_RADIUS + 2 });
      return;
    }
    const start = this.spotOf(from);
    const degrees = Math.atan2(end.y - start.y, end.x - start.x) * 180 / Math.PI;
    const tip = Math.hypot(end.x - start.x, end.y - start.y) - 12;
    const half = kind === "other" ? 2.5 : 4;
    const d = `M14 ${-half}H${tip - 16}l-2 -7L${tip} 0L${tip - 18} ${half + 7}l2 -7H14Z`;
    const aside = from < to ? lane : -lane;
    const transform = `translate(${start.x} ${start.y}) rotate(${degrees}) translate(0 ${aside})`;
    addShape(arrow, "path", { d, transform });
  }
}

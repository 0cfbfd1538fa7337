// The one chart: of chances, of scores, of a test's path. Points run from 0 to 1, across and up.
import { shape } from "#js/element/dom.js";

/** @typedef {{look: string, points: number[][], label?: string}} Line Its look is a class. */
/** @typedef {{label: string, look?: string, lines: Line[], dots?: Line[]}} Chart */

/** @param {number} share */
export const percent = (share) => `${(100 * share).toFixed(2)}%`;

/** @type {(up: number, label?: string, look?: string) => Line} */
export const level = (up, label, look = "level") => ({ look, label, points: [[0, up], [1, up]] });

/** @type {(chart: Chart, cursor?: number) => SVGElement} */
export function drawChart({ label, look = "", lines, dots = [] }, cursor) {
  const marker = cursor === undefined ? [] : [[cursor, 0], [cursor, 1]];
  const paths = [...lines, { look: "cursor", points: marker }].map(({ look, points }) =>
    shape("polyline", { class: look, points: points.map(([x, y]) => `${x},${1 - y}`).join(" ") }));
  return shape("svg", { class: `chart ${look}`, role: "img" },
    shape("title", {}, label),
    shape("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none" }, ...paths),
    ...lines.map(({ label, points }) =>
      label && shape("text", { x: -6, y: percent(1 - points[0][1]), dy: "0.35em" }, label)),
    ...dots.flatMap(({ look, points }) => points.map(([x, y]) =>
      shape("circle", { class: look, cx: percent(x), cy: percent(1 - y), r: 4.5 }))));
}

/**
 * @param {{chance: number, mark?: string | null}[]} steps White's chance at the start and after
 * each turn, with that turn's mark
 * @returns {Chart}
 */
export function chanceChart(steps) {
  const points = steps.map(({ chance }, step) => [step / Math.max(steps.length - 1, 1), chance]);
  return {
    label: "White's winning chance, turn by turn",
    look: "chances",
    lines: [{ look: "area", points: [[0, 0], ...points, [1, 0]] }, level(0.5, "", "bound")],
    dots: steps.flatMap(({ mark }, step) => (mark ? { look: mark, points: [points[step]] } : [])),
  };
}

/**
 * Tells how far across the chart in that box was clicked or dragged.
 * @type {(box: HTMLElement, onPick: (across: number) => void) => void}
 */
export function listenToChart(box, onPick) {
  box.onpointerdown = box.onpointermove = ({ buttons, clientX }) => {
    const { left = 0, width } = box.querySelector(".chart")?.getBoundingClientRect() ?? {};
    if (buttons && width) onPick(Math.min(Math.max((clientX - left) / width, 0), 1));
  };
}

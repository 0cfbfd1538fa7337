// The graph of White's winning chance through a game. It imports nothing, as board.js does not.

/**
 * One for each position: the start, and then after each turn.
 * @typedef {object} GraphStep
 * @property {number} chance White's, from 0 to 1
 * @property {string | null} [mark] of the turn that led here
 */

export class ChanceGraph {
  /** @type {GraphStep[]} */
  #steps = [];
  #box = document.createElement("div");

  /**
   * @param {Element} parent
   * @param {(step: number) => void} onPick hears of the step that was clicked or dragged over
   */
  constructor(parent, onPick) {
    const box = parent.appendChild(this.#box);
    Object.assign(box, { className: "graph", role: "img" });
    box.ariaLabel = "Graph of White's winning chance, turn by turn";
    box.innerHTML = `<svg viewBox="0 0 1 1" preserveAspectRatio="none">
      <path class="area"/><path class="even" d="M0 .5H1"/><path class="cursor"/></svg>`;
    box.onpointerdown = box.onpointermove = ({ buttons, clientX }) => {
      const { left, width } = box.getBoundingClientRect();
      const across = Math.min(Math.max((clientX - left) / width, 0), 1);
      if (buttons) onPick(Math.round(across * (this.#steps.length - 1)));
    };
  }

  /**
   * @param {GraphStep[]} steps
   * @param {number} current the step under the cursor
   */
  show(steps, current) {
    this.#steps = steps;
    const across = (/** @type {number} */ step) => step / Math.max(steps.length - 1, 1);
    const curve = steps.map(({ chance }, step) => `L${across(step)} ${1 - chance}`).join("");
    const [area, , cursor] = this.#box.querySelectorAll("path");
    area.setAttribute("d", `M0 1${curve}V1Z`);
    cursor.setAttribute("d", `M${across(current)} 0V1`);
    for (const dot of this.#box.querySelectorAll("i")) dot.remove();
    steps.forEach(({ chance, mark }, step) => {
      if (!mark) return;
      const dot = this.#box.appendChild(document.createElement("i"));
      dot.className = mark;
      dot.style.left = `${100 * across(step)}%`;
      dot.style.top = `${100 * (1 - chance)}%`;
    });
  }
}

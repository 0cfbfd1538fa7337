// Live analysis: the winning chance, and the best few turns as arrows and lines.
import { keepSetting, setting } from "../game/shelf.js";
import { addChanges } from "../parts/commands.js";
import { byId, fill, make } from "../parts/dom.js";
import { lineOfTurns } from "../parts/turns.js";
import { opponentOf, SIDES } from "../view/words.js";

/** @import {Info} from "../engine/protocol.js" */
/** @import {Job} from "../engine/thinker.js" */
/** @import {Table} from "../game/table.js" */
/** @import {Arrow} from "../view/board.js" */

const LINES = 3;
/** A position that is left on the board is searched this long, and then the processor rests. */
const MOST_SECONDS = 60;
const TURNS_SHOWN = 8;

/**
 * An estimate stays between 1% and 99%: more is a proof.
 * @param {number} chance
 */
export const percent = (chance) => Math.min(Math.max(Math.round(100 * chance), 1), 99);

/** @param {Info} info */
const worthText = ({ win, loss, winrate }) =>
  (win ? "wins" : loss ? "loses" : `${percent(winrate)}%`);

export class Analysis {
  #isOn = setting("analysis") ?? true;
  /** Lines are only ever shown beside the position that they were found for. */
  #found = { position: "", lines: /** @type {Info[]} */ ([]), isDone: false };
  /** The line under the pointer, whose arrows are drawn alone. */
  #pointed = -1;
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    addChanges(table, { analyse: () => keepSetting("analysis", this.#isOn = !this.#isOn) });
    const box = byId("lines");
    box.onpointerover = box.onpointerleave = ({ target, pointerType }) => {
      if (pointerType !== "mouse") return;
      this.#pointed = [...box.children].findIndex((line) =>
        line.contains(/** @type {Node} */ (target)));
      table.redraw();
    };
  }

  get #lines() {
    const { position, lines } = this.#found;
    return this.#isOn && position === this.#table.state.position ? lines : [];
  }

  /** @returns {Arrow[]} */
  arrows() {
    const lines = this.#lines;
    if (lines[this.#pointed]) return [{ turn: lines[this.#pointed].pv[0], kind: "better" }];
    // Of the other turns, only what differs from the best is drawn.
    const best = lines[0]?.pv[0].split(",") ?? [];
    const others = new Set(lines.flatMap(({ pv }) => pv[0].split(",")));
    return [...others].reverse()
      .map((turn) => ({ turn, kind: best.includes(turn) ? "better" : "other" }));
  }

  /** A sentence if the result is proved, or nothing. */
  proof() {
    const { mover } = this.#table.state;
    const { win, loss } = this.#lines[0] ?? {};
    const actions = win ?? loss;
    if (!actions) return "";
    const within = actions === 1 ? "at once" : `within ${actions} actions`;
    return `Proved: ${SIDES[win ? mover : opponentOf(mover)]} wins ${within}.`;
  }

  /** @param {boolean} mayThink */
  show(mayThink) {
    const { mover, phase } = this.#table.state;
    const lines = this.#lines;
    byId("analyse").ariaChecked = `${this.#isOn}`;
    byId("chance").hidden = byId("lines").hidden = !this.#isOn || !phase || !mayThink;
    const depth = lines[0] ? `for ${SIDES[mover]} · depth ${lines[0].depth}` : "";
    fill(byId("depth"), [depth]);
    fill(byId("lines"), lines.map((info) =>
      lineOfTurns(worthText(info), "here", info.pv.slice(0, TURNS_SHOWN))));
    this.#showChance(lines[0]);
  }

  /** @returns {Job | undefined} */
  job() {
    const { state } = this.#table;
    const { position } = state;
    if (!this.#isOn || !state.phase || document.hidden) return;
    if (this.#found.position !== position) this.#found = { position, lines: [], isDone: false };
    const found = this.#found;
    if (found.isDone) return;
    /** @type {Job["run"]} */
    const run = async (search) => {
      await search.follow(state);
      await search.analyse(`lines ${LINES} interval 25 time ${MOST_SECONDS}`, (info) => {
        found.lines[info.order] = info;
        this.#table.redraw();
      });
      found.isDone = true;
    };
    return { key: found, run };
  }

  /** @param {Info} [best] */
  #showChance(best) {
    const bar = byId("chance");
    const own = best?.win ? 100 : best?.loss ? 0 : percent(best?.winrate ?? 0.5);
    const white = this.#table.state.mover === "white" ? own : 100 - own;
    const texts = best ? [`White ${white}%`, `Black ${100 - white}%`] : ["White", "Black"];
    bar.style.setProperty("--white", `${white}%`);
    fill(bar, texts.map((text) => make("span", {}, text)));
  }
}

// Live analysis: the winning chance, and the best few turns as arrows and lines.
import { byId, fill, make, setAttributes } from "#js/element/dom.js";
import { opponentOf, SIDES } from "#js/viewer/words.js";
import { BEST_PLAY, levelLabel, LEVELS, ratingOf, withinScale } from "../engine/scale.js";
import { percent } from "../game/narration.js";
import { ownRating } from "../game/rating.js";
import { addActions } from "../parts/commands.js";
import { fieldById, option } from "../parts/forms.js";
import { lineOfTurns } from "../parts/turns.js";
import { keepSetting, setting } from "../storage/storage.js";

/** @import {Arrow} from "#js/element/types.js" */
/** @import {Info} from "../engine/protocol.js" */
/** @import {Job} from "../engine/search-session.js" */
/** @import {Tab} from "../game/tab.js" */

const LINES = 3;
/** A position that is left on the board is searched this long, and then the processor rests. */
const MAX_SECONDS = 60;
const TURNS_SHOWN = 8;

/** @param {Info} info */
const worthText = ({ win, loss, practical }) =>
  (win ? "wins" : loss ? "loses" : `${percent(practical)}%`);

/**
 * The strength that the user chose for the chances, or "" for the players' own.
 * @param {Tab} tab
 */
export const chosenStrength = ({ view, review }) => view.strength ?? review?.choice ?? "";

/**
 * The review knows the players best. Without one, the computer's strength or the user's will do.
 * @param {Tab} tab
 * @returns {number} the rating to give chances for; 0 for best play
 */
export function ratingForChances(tab) {
  const { game: { players }, review, you } = tab;
  if (chosenStrength(tab)) return ratingOf(chosenStrength(tab));
  if (review?.choice === "") return review.strength.rating ?? 0;
  const computer = players?.white || players?.black;
  if (computer && (ratingOf(computer) || !you)) return ratingOf(computer);
  return withinScale(ownRating());
}

export class Analysis {
  #isOn = setting("analysis") ?? true;
  /** Lines are only ever shown beside the position and the rating that they were found for. */
  #found = { position: "", rating: 0, lines: /** @type {Info[]} */ ([]), isDone: false };
  /** The line under the pointer, whose arrows are drawn alone. */
  #pointed = -1;
  #tab;

  /** @param {Tab} tab */
  constructor(tab) {
    this.#tab = tab;
    addActions(tab, { analyse: () => keepSetting("analysis", this.#isOn = !this.#isOn) });
    const box = byId("lines");
    box.onpointerover = box.onpointerleave = ({ target, pointerType }) => {
      if (pointerType !== "mouse") return;
      this.#pointed = [...box.children].findIndex((line) =>
        line.contains(/** @type {Node} */ (target)));
      tab.redraw();
    };
  }

  get #isCurrent() {
    const { position, rating } = this.#found;
    return position === this.#tab.state.position && rating === ratingForChances(this.#tab);
  }

  get #lines() {
    return this.#isOn && this.#isCurrent ? this.#found.lines : [];
  }

  /**
   * @param {string} [answer] to a marked turn, which is drawn in place of the best turns
   * @returns {Arrow[]}
   */
  arrows(answer) {
    const lines = this.#lines;
    if (lines[this.#pointed]) return [{ turn: lines[this.#pointed].pv[0], kind: "better" }];
    if (answer) return [{ turn: answer, kind: "threat" }];
    // Of the other turns, only what differs from the best is drawn.
    const best = lines[0]?.pv[0].split(",") ?? [];
    const others = new Set(lines.flatMap(({ pv }) => pv[0].split(",")));
    return [...others].reverse()
      .map((turn) => ({ turn, kind: best.includes(turn) ? "better" : "other" }));
  }

  /** A sentence if the result is proved, or nothing. */
  proof() {
    const { mover } = this.#tab.state;
    const { win, loss } = this.#lines[0] ?? {};
    const actions = win ?? loss;
    if (!actions) return "";
    const within = actions === 1 ? "at once" : `within ${actions} actions`;
    return `Proved: ${SIDES[win ? mover : opponentOf(mover)]} can win ${within}.`;
  }

  /** @param {boolean} mayThink */
  show(mayThink) {
    const { mover, phase } = this.#tab.state;
    const lines = this.#lines;
    setAttributes(byId("analyse"), { "aria-checked": this.#isOn });
    byId("chance").hidden = byId("lines").hidden = !this.#isOn || !phase || !mayThink;
    fill(byId("depth"), [lines[0] && `for ${SIDES[mover]} · depth ${lines[0].depth}`]);
    fill(byId("lines"), lines.map((info) =>
      lineOfTurns(worthText(info), "here", info.pv.slice(0, TURNS_SHOWN))));
    this.#showChance(lines[0]);
    this.#showStrength();
  }

  /** @returns {Job | undefined} */
  job() {
    const { state } = this.#tab;
    if (!this.#isOn || !state.phase || document.hidden) return;
    const rating = ratingForChances(this.#tab);
    if (!this.#isCurrent)
      this.#found = { position: state.position, rating, lines: [], isDone: false };
    const found = this.#found;
    if (found.isDone) return;
    /** @type {Job["run"]} */
    const run = async (search) => {
      await search.follow(state);
      await search.send(`set_option practical ${rating}`);
      await search.analyse(`lines ${LINES} interval 25 time ${MAX_SECONDS}`, (info) => {
        found.lines[info.order] = info;
        if (!info.order) requestAnimationFrame(() => this.#tab.redraw());
      });
      found.isDone = true;
    };
    return { key: found, run };
  }

  /** @param {Info} [best] */
  #showChance(best) {
    const bar = byId("chance");
    const chance = best?.practical ?? 0.5;
    const isCertain = (best?.win || best?.loss) && Number.isInteger(chance);
    const own = isCertain ? 100 * chance : percent(chance);
    const white = this.#tab.state.mover === "white" ? own : 100 - own;
    const texts = best ? [`White ${white}%`, `Black ${100 - white}%`] : ["White", "Black"];
    bar.style.setProperty("--white", `${white}%`);
    fill(bar, texts.map((text) => make("span", {}, text)));
  }

  #showStrength() {
    const choice = chosenStrength(this.#tab);
    const rating = ratingForChances(this.#tab);
    const known = choice ? "" : ` (${rating || "best play"})`;
    fill(byId("strength"), [
      option("", `These players${known}`),
      ...LEVELS.map((level) => option(level, levelLabel(level))),
      option(BEST_PLAY, "Best play"),
    ]);
    if (fieldById("strength").value !== choice) fieldById("strength").value = choice;
  }
}

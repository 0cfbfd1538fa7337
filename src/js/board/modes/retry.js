// "Try again": each of a side's marked turns is a puzzle, and the engine judges the new turn.
import { looseAction } from "../engine/protocol.js";
import { adviceText } from "../game/narration.js";
import { addChanges } from "../parts/commands.js";
import { button } from "../parts/dom.js";
import { say } from "../parts/screen.js";
import { markBadge } from "../parts/turns.js";
import { MARKS, SIDES } from "../view/words.js";
import { percent } from "./analysis.js";
import { judgementsOf, worthText } from "./review.js";

/** @import {Info, Judgement, State} from "../engine/protocol.js" */
/** @import {Search} from "../engine/thinker.js" */
/** @import {Table} from "../game/table.js" */
/** @import {Sight} from "../parts/screen.js" */
/** @import {Mover} from "./mover.js" */

/** @typedef {{isGood: boolean, text: string, answer?: string}} Verdict */
/** @typedef {{turn: string, position: string, verdict?: Verdict}} Attempt */

const SECONDS_A_TURN = 1;
/** A turn that gives up less than this is sound. It is half of what makes an inaccuracy. */
const TOLERANCE = 0.05;

/**
 * @param {Info} tried
 * @param {Info} best searched as long
 * @param {Judgement} puzzle
 * @returns {Verdict}
 */
function compare(tried, best, { before, after }) {
  const answer = tried.pv[1];
  const chance = `${percent(tried.winrate)}%`;
  if (tried.win) return { isGood: true, text: "That wins by force." };
  if (tried.loss) return { isGood: false, text: "That loses by force.", answer };
  if (before.proved === "win")
    return { isGood: false, text: `That gives ${chance}, but there is a proved win.`, answer };
  // The review knew how the game went on, so a turn must also do better than the one it marked.
  if (best.winrate - tried.winrate < TOLERANCE && tried.winrate > after.winrate)
    return { isGood: true, text: `That is sound: it keeps a chance of ${chance}.` };
  return { isGood: false, text: `That leaves ${chance}, and there is better.`, answer };
}

/**
 * @param {Search} search
 * @param {Attempt} attempt
 * @param {Judgement} puzzle
 * @returns {Promise<Verdict>}
 */
async function judge(search, { turn, position }, puzzle) {
  const { best, played, before, answer } = puzzle;
  await search.follow(puzzle);
  // Positions are compared, since a turn's actions can often be played in either order.
  if (position === await search.send(`check_turns ${best}`))
    return { isGood: true, text: `That is the engine's turn too. It gives ${worthText(before)}.` };
  if (position === await search.send(`check_turns ${played}`))
    return { isGood: false, text: "That is what was played.", answer: answer[0]?.turn };
  /** @type {Info[]} */
  const worths = [];
  for (const [index, only] of [turn, best].entries())
    await search.analyse(`time ${SECONDS_A_TURN} only ${only}`, (info) => (worths[index] = info));
  return compare(worths[0], worths[1], puzzle);
}

/** @param {string} label */
const again = (label) => button("samePuzzle", { "aria-keyshortcuts": "U" }, label);
const reveal = () => button("reveal", {}, "Show the best turn");
const next = () => button("nextPuzzle", { class: "primary" }, "Next");

export class Retry {
  /** @type {Judgement[]} */
  #puzzles = [];
  #index = 0;
  /** @type {Set<Judgement>} */
  #solved = new Set();
  /** @type {Attempt | null} */
  #attempt = null;
  #isRevealed = false;
  #table;

  /**
   * @param {Table} table
   * @param {Mover} mover
   */
  constructor(table, mover) {
    this.#table = table;
    this.hand = mover;
    addChanges(table, {
      retry: async (side) => {
        this.#puzzles = judgementsOf(table).filter(({ colour, mark }) => mark && colour === side);
        this.#solved.clear();
        await this.#pose(0);
        Object.assign(table.game, { mode: "retry", flipped: side === "black" });
      },
      samePuzzle: () => this.#pose(this.#index),
      nextPuzzle: () => this.#pose(this.#index + 1),
      reveal: () => this.#pose(this.#index, true),
    });
  }

  get #puzzle() {
    return this.#puzzles[this.#index];
  }

  obstacle() {
    if (!this.#puzzle) return "Those were all the puzzles";
    return this.#attempt || this.#isRevealed ? "Choose how to go on, with the buttons below" : "";
  }

  /**
   * A finished attempt is only shown. The record is left as it was.
   * @param {string} action
   */
  async act(action) {
    const { number, colour } = this.#puzzle;
    const nodes = this.#table.state.record.nodes.length;
    await this.#table.edit(async (send) => {
      await send(`try_turn ${action}`);
      const state = /** @type {State} */ (JSON.parse(await send("state")));
      if (state.phase === "second" && state.mover === colour) return;
      // A puzzle that starts in mid-turn has only the second action to find.
      const turn = this.#puzzle.position.endsWith("2") ? action : state.history[number - 1];
      if (state.record.nodes.length > nodes) await send("delete_turn");
      await send(`goto ${number - 1}`);
      this.#attempt = { turn, position: state.position };
    });
  }

  /** @returns {Sight} */
  show() {
    if (!this.#puzzle) return this.#showEnd();
    const { number, colour, played, best, position, before, mark } = this.#puzzle;
    const sight = this.hand.describe(null);
    const count = `${this.#index + 1} of ${this.#puzzles.length}`;
    sight.headline = `Find a better turn (${count})`;
    if (this.#attempt) return { ...sight, due: [], ...this.#showAttempt(this.#attempt) };
    if (looseAction(this.#table.state)) return { ...sight, offers: [again("Take back"), reveal()] };
    if (this.#isRevealed) {
      const text = `Best is ${best}: ${adviceText(best, position)}. It gives ${worthText(before)}.`;
      sight.scene.arrows = [{ turn: best, kind: "better" }];
      return { ...sight, due: [], message: [say(text, "better")], offers: [next()] };
    }
    const text = `In turn ${number}, ${SIDES[colour]} played ${played}.`;
    sight.scene.arrows = [{ turn: played, kind: "played" }];
    sight.message = [mark && markBadge(mark, MARKS[mark]?.one), " ", say(text, "played")];
    return { ...sight, offers: [reveal(), button("nextPuzzle", {}, "Skip")] };
  }

  /**
   * @param {Attempt} attempt
   * @returns {Partial<Sight>}
   */
  #showAttempt(attempt) {
    const { turn, position, verdict } = attempt;
    /** @type {Sight["scene"]} */
    const scene = { position, arrows: [{ turn, kind: "played" }] };
    if (!verdict) {
      const puzzle = this.#puzzle;
      const run = async (/** @type {Search} */ search) => {
        attempt.verdict = await judge(search, attempt, puzzle);
        if (attempt.verdict.isGood) this.#solved.add(puzzle);
        this.#table.redraw();
      };
      return { scene, message: [`The engine is looking at ${turn}…`], job: { key: attempt, run } };
    }
    const { isGood, text, answer } = verdict;
    if (answer) scene.arrows?.push({ turn: answer, kind: "threat" });
    return {
      scene,
      headline: isGood ? "Well found!" : "Not quite",
      message: [say(text, isGood ? "good" : "fault"), answer && say(`The reply is ${answer}.`)],
      offers: isGood ? [next()] : [again("Try again"), reveal()],
    };
  }

  /** @returns {Sight} */
  #showEnd() {
    return {
      scene: { position: this.#table.state.position },
      mover: null,
      headline: `You solved ${this.#solved.size} of ${this.#puzzles.length}`,
      message: [`Those were all of ${SIDES[this.#puzzles[0].colour]}'s marked turns.`],
      offers: [button("study", { class: "primary" }, "Back to the review")],
    };
  }

  /** @param {number} index */
  async #pose(index, isRevealed = false) {
    const puzzle = this.#puzzles[index];
    if (puzzle) await this.#table.send(`goto ${puzzle.number - 1}`);
    this.#index = index;
    this.#attempt = null;
    this.#isRevealed = isRevealed;
  }
}

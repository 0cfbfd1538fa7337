// "Try again": each of a side's marked turns is set once more, and the engine judges the new turn.
import { button } from "#js/viewer/commands.js";
import { worthText } from "#js/viewer/review.js";
import { markBadge } from "#js/viewer/turns.js";
import { MARKS, SIDES } from "#js/viewer/words.js";
import { Exercise } from "../game/exercise.js";
import { adviceText, percent } from "../game/narration.js";
import { addActions } from "../parts/commands.js";
import { say } from "../parts/screen.js";

/** @import {Info, Judgement} from "../engine/protocol.js" */
/** @import {Search} from "../engine/search-session.js" */
/** @import {Tab} from "../game/tab.js" */
/** @import {Display} from "../parts/screen.js" */
/** @import {MoveInput} from "./move-input.js" */

/** @typedef {{isGood: boolean, text: string, answer?: string}} Verdict */

const SECONDS_A_TURN = 1;
/** A turn that gives up less than this is sound. It is half of what makes an inaccuracy. */
const TOLERANCE = 0.025;

/**
 * @param {Info} tried
 * @param {Info} best searched as long
 * @param {Judgement} mistake
 * @returns {Verdict}
 */
function compare(tried, best, { before, after }) {
  const answer = tried.pv[1];
  const chance = `${percent(tried.practical)}%`;
  if (tried.win) return { isGood: true, text: "That wins by force." };
  if (tried.loss && !best.loss) return { isGood: false, text: "That loses by force.", answer };
  if (before.proved === "win")
    return { isGood: false, text: `That gives ${chance}, but there is a proved win.`, answer };
  // The review knew how the game went on, so a turn must also do better than the one it marked.
  if (best.practical - tried.practical < TOLERANCE && tried.practical > after.winrate)
    return { isGood: true, text: `That is sound: it keeps a chance of ${chance}.` };
  return { isGood: false, text: `That leaves ${chance}, and there is better.`, answer };
}

/**
 * @param {Search} search
 * @param {Exercise} exercise with a whole turn
 * @param {Judgement} mistake
 * @returns {Promise<Verdict>}
 */
async function judge(search, { turn, state: { position } }, mistake) {
  const { best, played, before, answer } = mistake;
  await search.follow(mistake);
  // Positions are compared, since a turn's actions can often be played in either order.
  if (position === await search.send(`check_turns ${best}`))
    return { isGood: true, text: `That is the engine's turn too. It gives ${worthText(before)}.` };
  if (position === await search.send(`check_turns ${played}`))
    return { isGood: false, text: "That is what was played.", answer: answer[0]?.turn };
  /** @type {Info[]} */
  const worths = [];
  for (const [index, only] of [turn, best].entries())
    await search.analyse(`time ${SECONDS_A_TURN} only ${only}`, (info) => (worths[index] = info));
  return compare(worths[0], worths[1], mistake);
}

/** @param {string} label */
const again = (label) => button("sameMistake", { "aria-keyshortcuts": "U" }, label);
const reveal = () => button("revealBest", {}, "Show the best turn");
const next = () => button("otherMistake", { class: "primary" }, "Next");

export class Retry {
  /** @type {Judgement[]} */
  #mistakes = [];
  #index = 0;
  /** @type {Set<Judgement>} */
  #solved = new Set();
  /** @type {Verdict | undefined} */
  #verdict;
  #isRevealed = false;
  #exercise;
  #tab;

  /**
   * @param {Tab} tab
   * @param {MoveInput} input
   */
  constructor(tab, input) {
    this.#tab = tab;
    this.input = input;
    this.#exercise = new Exercise(tab.session);
    addActions(tab, {
      retry: (side) => this.#start(side),
      sameMistake: () => this.#pose(this.#index),
      otherMistake: () => this.#pose(this.#index + 1),
      revealBest: () => this.#pose(this.#index, true),
    });
  }

  get state() {
    return this.#exercise.state;
  }

  obstacle() {
    if (this.#index === this.#mistakes.length) return "Those were all the marked turns";
    return this.#exercise.turn || this.#isRevealed ? "Choose how to go on, with the buttons" : "";
  }

  /** @param {string} action */
  act(action) {
    return this.#exercise.play(action);
  }

  /** @returns {Display} */
  show() {
    const display = this.input.describe(null);
    const { colour } = this.#mistakes[0];
    const mistake = this.#mistakes[this.#index];
    const count = this.#mistakes.length;
    display.board.flipped = colour === "black";
    if (!mistake) {
      const message = [`Those were all of ${SIDES[colour]}'s marked turns.`];
      const offers = [button("study", { class: "primary" }, "Back to the review")];
      const headline = `You solved ${this.#solved.size} of ${count}`;
      return { board: display.board, mover: null, headline, message, offers };
    }
    display.headline = `Find a better turn (${this.#index + 1} of ${count})`;
    const { turn, actions } = this.#exercise;
    if (turn) return this.#showAttempt({ ...display, due: [], verdict: [] }, mistake);
    if (actions.length) return { ...display, offers: [again("Take back"), reveal()] };
    const { number, played, best, position, before, mark } = mistake;
    if (this.#isRevealed) {
      const text = `Best is ${best}: ${adviceText(best, position)}. It gives ${worthText(before)}.`;
      display.board.arrows = [{ turn: best, kind: "better" }];
      return { ...display, due: [], message: [say(text, "better")], offers: [next()] };
    }
    const text = `In turn ${number}, ${SIDES[colour]} played ${played}.`;
    display.board.arrows = [{ turn: played, kind: "played" }];
    display.message = [mark && markBadge(mark, MARKS[mark]?.one), " ", say(text, "played")];
    const offers = [reveal(), button("otherMistake", {}, "Skip"), button("study", {}, "Leave")];
    return { ...display, offers };
  }

  /**
   * @param {Display} display
   * @param {Judgement} mistake
   * @returns {Display}
   */
  #showAttempt(display, mistake) {
    const exercise = this.#exercise;
    if (!this.#verdict) {
      const run = async (/** @type {Search} */ search) => {
        await search.send(`set_option practical ${this.#tab.review?.strength.rating ?? 0}`);
        this.#verdict = await judge(search, exercise, mistake);
        if (this.#verdict.isGood) this.#solved.add(mistake);
        this.#tab.redraw();
      };
      const message = [`The engine is looking at ${exercise.turn}…`];
      return { ...display, message, job: { key: exercise.state, run } };
    }
    const { isGood, text, answer } = this.#verdict;
    if (answer) display.board.arrows.push({ turn: answer, kind: "threat" });
    return {
      ...display,
      headline: isGood ? "Well found!" : "Not quite",
      verdict: [say(text, isGood ? "good" : "fault"), answer && say(`The reply is ${answer}.`)],
      message: [],
      offers: isGood ? [next()] : [again("Try again"), reveal()],
    };
  }

  /**
   * It starts at the turn that is on the board or else at the worst, and goes round from there.
   * @param {string} side
   */
  async #start(side) {
    const { review, state: { node }, view } = this.#tab;
    const marked = review?.turns.filter(({ colour, mark }) => mark && colour === side) ?? [];
    const costs = marked.map(({ number, points, before, after }) =>
      ([node, node + 1].includes(number) ? Infinity : points ?? before.winrate - after.winrate));
    const first = costs.indexOf(Math.max(...costs));
    this.#mistakes = [...marked.slice(first), ...marked.slice(0, first)];
    this.#solved.clear();
    await this.#pose(0);
    view.mode = "retry";
  }

  /** @param {number} index */
  async #pose(index, isRevealed = false) {
    const mistake = this.#mistakes[index];
    if (mistake) await this.#exercise.pose(mistake.position);
    this.#index = Math.min(index, this.#mistakes.length);
    this.#verdict = undefined;
    this.#isRevealed = isRevealed;
  }
}

// Puzzles near the player's rating, with the engine defending.
import { moverOf } from "#js/element/position.js";
import { button } from "#js/viewer/commands.js";
import { SIDES } from "#js/viewer/words.js";
import { Exercise } from "../game/exercise.js";
import { adviceText } from "../game/narration.js";
import { addResults, allResults, ownRating, ratingChangeText } from "../game/rating.js";
import { addActions } from "../parts/commands.js";
import { say } from "../parts/screen.js";

/** @import {Search} from "../engine/search-session.js" */
/** @import {Tab} from "../game/tab.js" */
/** @import {Display} from "../parts/screen.js" */
/** @import {MoveInput} from "./move-input.js" */

/**
 * @typedef {object} Puzzle See protocol/guides/puzzles.md.
 * @property {string} position
 * @property {string[]} solution
 * @property {string[]} alternatives
 * @property {number} rating
 */

const SOLVE_SECONDS = 3;
const DEFENCE_NODES = 5000;
/** The defence waits, so that the eye can follow. */
const PAUSE_MS = 500;

/**
 * @param {Puzzle[]} puzzles
 * @param {string} [last] the position of the one to move on from
 * @returns {Puzzle} one of the nearest to the player's rating that they have not tried
 */
function choosePuzzle(puzzles, last) {
  const tried = new Set(allResults().map(({ id }) => id));
  const others = puzzles.filter(({ position }) => position !== last);
  const fresh = others.filter(({ position }) => !tried.has(position));
  const rating = ownRating();
  const nearest = (fresh.length ? fresh : others)
    .sort((a, b) => Math.abs(a.rating - rating) - Math.abs(b.rating - rating)).slice(0, 5);
  return nearest[Math.floor(Math.random() * nearest.length)];
}

const next = () => button("nextPuzzle", { class: "primary" }, "Next puzzle");
const reveal = () => button("revealSolution", {}, "Show the solution");

export class Puzzles {
  #puzzle = /** @type {Puzzle} */ ({});
  /** @type {string[]} What is left of the solution; nothing once the player has left it. */
  #solution = [];
  /** @type {{text: string, answer?: string} | undefined} Why the turn on the board is wrong. */
  #refutation;
  #isRevealed = false;
  /** @type {Puzzle[] | undefined} */
  #puzzles;
  #load;
  #exercise;
  #tab;

  /**
   * @param {Tab} tab
   * @param {MoveInput} input
   * @param {() => Promise<string>} load gives puzzles.jsonl
   */
  constructor(tab, input, load) {
    this.#tab = tab;
    this.input = input;
    this.#load = load;
    this.#exercise = new Exercise(tab.session);
    addActions(tab, {
      puzzles: () => this.enter(),
      nextPuzzle: () => this.enter(true),
      sameTurn: () => this.#pose(this.#exercise.start),
      revealSolution: async () => {
        this.#rate(0);
        await this.#begin(this.#puzzle);
        this.#isRevealed = true;
      },
      studyPuzzle: async () => {
        await tab.create({}, (send) => send(`setup ${this.#puzzle.position}`));
        tab.view.flipped = this.#side === "black";
      },
    });
  }

  get state() {
    return this.#exercise.state;
  }

  get #side() {
    return moverOf(this.#puzzle.position);
  }

  /** Sets the puzzle that was open, or another. */
  async enter(isNext = false) {
    const { view } = this.#tab;
    const puzzles = this.#puzzles ??= (await this.#load()).trim().split("\n")
      .map((line) => JSON.parse(line));
    const open = !isNext && puzzles.find(({ position }) => position === view.puzzle);
    if (open !== this.#puzzle) await this.#begin(open || choosePuzzle(puzzles, view.puzzle));
    Object.assign(view, { mode: "puzzle", puzzle: this.#puzzle.position });
  }

  obstacle() {
    if (this.state.result || this.#refutation) return "Choose how to go on, with the buttons";
    return this.#exercise.turn ? "The engine is looking for a defence" : "";
  }

  /** @param {string} action */
  async act(action) {
    await this.#exercise.play(action);
    const { result } = this.state;
    if (result?.winner === this.#side) this.#rate(1);
    else if (result) this.#refute({ text: "That loses at once." });
  }

  /** @returns {Display} */
  show() {
    const { state, turn, actions } = this.#exercise;
    const { position, solution, rating } = this.#puzzle;
    const display = this.input.describe(this.#side);
    const again = (/** @type {string} */ label) =>
      button("sameTurn", { "aria-keyshortcuts": "U" }, label);
    display.board.flipped = this.#side === "black";
    if (this.#refutation) {
      const { text, answer } = this.#refutation;
      if (answer) display.board.arrows.push({ turn: answer, kind: "threat" });
      const shown = { headline: "Not quite", verdict: [say(text, "fault")], due: [], message: [] };
      return { ...display, ...shown, offers: [again("Try again"), reveal()] };
    }
    if (state.result) {
      const headline = this.#isRevealed ? "That is the solution" : "Solved!";
      const message = [say(`The puzzle is rated ${rating}.`), say(ratingChangeText(position))];
      const offers = [next(), button("studyPuzzle", {}, "Study it")];
      return { ...display, headline, message, offers };
    }
    if (turn) {
      const job = { key: state, run: (/** @type {Search} */ search) => this.#defend(search) };
      return { ...display, headline: "The engine is checking…", due: [], job };
    }
    const isFirst = this.#exercise.start === position;
    const goal = `Win in ${Math.ceil(solution.length / 2)} turns as ${SIDES[this.#side]}`;
    display.headline = isFirst ? goal : "Right! Go on";
    const [best] = this.#isRevealed ? this.#solution : [];
    if (best) {
      display.board.arrows = [{ turn: best, kind: "better" }];
      display.message = [say(`Play ${best}: ${adviceText(best, this.#exercise.start)}.`, "better")];
    }
    const skip = button("nextPuzzle", {}, "Skip");
    return { ...display, offers: [!best && reveal(), actions.length ? again("Take back") : skip] };
  }

  /** @param {Puzzle} puzzle */
  async #begin(puzzle) {
    await this.#pose(puzzle.position);
    this.#puzzle = puzzle;
    this.#solution = puzzle.solution;
    this.#isRevealed = false;
  }

  /**
   * @param {string} position
   * @param {string} [defence] to play there
   */
  async #pose(position, defence) {
    await this.#exercise.pose(position, defence);
    this.#refutation = undefined;
  }

  /**
   * Answers the player's turn if it keeps a proved win, or else says why it is wrong.
   * @param {Search} search
   */
  async #defend(search) {
    const { start, state } = this.#exercise;
    const [expected, defence, ...rest] = this.#solution;
    await search.follow({ position: start });
    const isPlayed = async (/** @type {string} */ turn) =>
      state.position === await search.send(`check_turns ${turn}`);
    const isExpected = !!defence && await isPlayed(expected);
    const others = start === this.#puzzle.position ? this.#puzzle.alternatives : [];
    const isKnown = isExpected || (await Promise.all(others.map(isPlayed))).includes(true);
    await search.follow(state);
    const proof = isKnown ? "loss" : await search.send(`solve ${SOLVE_SECONDS}`);
    const [outcome, answer] = proof.split(" ");
    const reply = isExpected ? defence : answer ?? await search.send(`hint nodes ${DEFENCE_NODES}`);
    if (outcome === "loss") await search.pause(PAUSE_MS);
    await this.#tab.refresh(async () => {
      if (search.signal.aborted) return;
      const fault = outcome === "win" ? "That loses by force" : "That leaves no proved win";
      const text = `${fault}. The reply is ${reply}.`;
      if (outcome !== "loss") return this.#refute({ text, answer: reply });
      await this.#pose(state.position, reply);
      this.#solution = isExpected ? rest : [];
      if (this.state.result) this.#rate(1);
    });
  }

  /** @param {{text: string, answer?: string}} refutation */
  #refute(refutation) {
    this.#refutation = refutation;
    this.#rate(0);
  }

  /** @param {number} score which counts only at the first try */
  #rate(score) {
    const { position: id, rating } = this.#puzzle;
    addResults([{ id, date: Date.now(), rating, score }]);
  }
}

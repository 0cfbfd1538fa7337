// The review of the main line, in place: its progress, the graph, the marks and the reasons.
import { byId, fill, make } from "#js/element/dom.js";
import { drawChart, listenToChart } from "#js/viewer/chart.js";
import { button } from "#js/viewer/commands.js";
import { COLOURS } from "#js/viewer/players.js";
import { chanceText, reviewChart, worthText } from "#js/viewer/review.js";
import { markBadge } from "#js/viewer/turns.js";
import { MARKS, marksText, SIDES } from "#js/viewer/words.js";
import { endOfLine, looseAction, mainLineOf } from "../engine/protocol.js";
import { addActions } from "../parts/commands.js";
import { say } from "../parts/screen.js";
import { lineOfTurns } from "../parts/turns.js";
import { saveReview } from "../storage/games.js";
import { chosenStrength } from "./analysis.js";

/** @import {Child} from "#js/element/dom.js" */
/** @import {Colour, Judgement, Review} from "../engine/protocol.js" */
/** @import {Job} from "../engine/search-session.js" */
/** @import {Tab} from "../game/tab.js" */

export const REVIEW_SECONDS = { quick: 10, deep: 50 };

/** @param {Judgement} judgement */
const linesOf = ({ number, played, mark, answer, better }) => [
  make("h3", {}, `Turn ${number}: ${played} `, mark && markBadge(mark)),
  answer.length > 0 && lineOfTurns("Answer", number, answer.map(({ turn }) => turn)),
  better.length > 0 && lineOfTurns("Better", number - 1, better.map(({ turn }) => turn)),
];

export class ReviewPanel {
  /** @type {{seconds: number, choice: string, done: number} | null} */
  #running = null;
  /** @type {Judgement | undefined} Its lines stay in sight while they are stepped through. */
  #lastMarked;
  #tab;

  /** @param {Tab} tab */
  constructor(tab) {
    this.#tab = tab;
    listenToChart(byId("graph"), (across) => {
      const turns = tab.review?.turns ?? [];
      const node = turns[0].number - 1 + Math.round(across * turns.length);
      if (node !== tab.state.node) tab.run(() => tab.send(`goto ${node}`));
    });
    addActions(tab, {
      review: (depth) => {
        if (depth || !tab.review) this.start(depth ? REVIEW_SECONDS.deep : REVIEW_SECONDS.quick);
        return tab.enter("study");
      },
      endReview: () => {
        this.stop();
        tab.view.strength = undefined;
      },
      nextMistake: () => {
        const marked = this.#mistakes();
        const next = marked.find(({ number }) => number > this.#mainNode()) ?? marked[0];
        return tab.send(`goto ${next.number}`);
      },
    });
  }

  start(seconds = REVIEW_SECONDS.quick) {
    this.#running = { seconds, choice: chosenStrength(this.#tab), done: 0 };
  }

  stop() {
    this.#running = null;
  }

  /** @returns {Child[]} what was wrong with the turn that led to the board, if anything */
  verdict() {
    const judgement = this.#current();
    if (!judgement) return [];
    const { number, colour, mark, before, after, best, reason, kind_title: kind } = judgement;
    const side = this.#tab.review?.sides?.[colour];
    const placed = side?.placing?.costliest.find(({ turn }) => turn === number);
    if (placed) return [say(`Better was ${placed.best}. ${placed.reason}`)];
    const whose = colour === this.#tab.you ? "Your" : `${SIDES[colour]}'s`;
    const [from, to] = [before, after].map(before.proved === after.proved ? chanceText : worthText);
    const fall = say(`${whose} chance went from ${from} to ${to}.`);
    const title = mark && [MARKS[mark]?.one, kind].filter(Boolean).join(": ");
    const better = say(`Better was ${best}.`, "better");
    if (title) return [markBadge(mark, title), " ", fall, say(reason ?? ""), better];
    return side?.costliest === number ? [fall, better] : [];
  }

  /** The reply that punishes the turn that led to the board, if that is marked. */
  answer() {
    return this.#current()?.answer[0]?.turn;
  }

  show() {
    const { state, review } = this.#tab;
    byId("review").hidden = !endOfLine(state);
    byId("graph").hidden = !review?.turns.length || !!this.#running;
    if (this.#running) return fill(byId("findings"), [this.#progress(this.#running.done)]);
    if (review?.turns.length) return this.#showFindings(review);
    fill(byId("findings"), [button("review", { "aria-keyshortcuts": "R" }, "Review the game")]);
  }

  /** @returns {Job | undefined} */
  job() {
    const running = this.#running;
    if (!running) return;
    const tab = this.#tab;
    const { game: { id, record, summary }, state } = tab;
    const { seconds, choice } = running;
    /** @type {Job["run"]} */
    const run = async (search) => {
      const found = await search.review(record, `time ${seconds} ${choice}`, (done) => {
        running.done = done;
        tab.redraw();
      });
      await tab.refresh(async () => {
        if (search.signal.aborted) return;
        saveReview(id, tab.lastReview = { ...found, line: mainLineOf(state), summary, choice });
        this.stop();
        // A player who has waited at the end of the game is taken to where it went wrong.
        const costliest = tab.you && tab.review?.sides?.[tab.you].costliest;
        if (costliest && tab.state === state && state.result) await tab.send(`goto ${costliest}`);
      });
    };
    return { key: running, run };
  }

  /** The judgement of the turn that led to the board. */
  #current() {
    const { state, review } = this.#tab;
    return review?.turns.find(({ number }) => number === state.node && !looseAction(state));
  }

  /** The user's own, if there are any. */
  #mistakes() {
    const marked = this.#tab.review?.turns.filter(({ mark }) => mark) ?? [];
    const own = marked.filter(({ colour }) => colour === this.#tab.you);
    return own.length ? own : marked;
  }

  /** The node of the main line at which the board stands, or from which its variation left. */
  #mainNode() {
    const { state } = this.#tab;
    let { node } = state;
    for (const end = endOfLine(state); node > end;) node = state.record.nodes[node].parent ?? 0;
    return node;
  }

  /** @param {number} done */
  #progress(done) {
    return make("div", { class: "row" },
      make("label", {}, "Reviewing the game…", make("progress", { value: done })),
      button("endReview", { class: "small" }, "Cancel"));
  }

  /** @param {Review} review */
  #showFindings(review) {
    const { turns, strength } = review;
    const cursor = Math.max(this.#mainNode() - turns[0].number + 1, 0) / turns.length;
    fill(byId("graph"), [drawChart(reviewChart(turns), cursor)]);
    const current = this.#current();
    if (current?.mark) this.#lastMarked = current;
    const next = { class: "small", "aria-keyshortcuts": "M", disabled: !this.#mistakes().length };
    const colours = this.#tab.you === "black" ? [...COLOURS].reverse() : COLOURS;
    fill(byId("findings"), [
      make("div", { class: "row" },
        button("nextMistake", next, "Next mistake"),
        button("review deep", { class: "small" }, "Review more deeply")),
      make("div", {}, ...turns.filter((turn) => turn === this.#lastMarked).flatMap(linesOf)),
      ...colours.map((colour) => this.#summary(review, colour)),
      make("small", {}, strength.text),
    ]);
  }

  /**
   * @param {Review} review
   * @param {Colour} colour
   */
  #summary({ turns, sides }, colour) {
    const own = turns.filter((turn) => turn.colour === colour);
    const marks = marksText(Object.fromEntries(Object.keys(MARKS).map((mark) =>
      [mark, own.filter((turn) => turn.mark === mark).length])));
    const { accuracy = null, costliest, placing } = sides?.[colour] ?? {};
    const facts = [
      accuracy !== null && `accuracy ${accuracy}%`,
      marks || (own.length ? "no turn is marked" : "no turn to review"),
    ];
    const link = (/** @type {number} */ turn, /** @type {string} */ label) =>
      button(`goto ${turn}`, { class: "small" }, `${label} ${turn}`);
    const retry = { class: "small", "aria-label": `Try again as ${SIDES[colour]}` };
    return make("div", { class: "side", role: "group", "aria-label": `Review of ${SIDES[colour]}` },
      make("p", {}, make("b", {}, `${colour === this.#tab.you ? "You" : SIDES[colour]}: `),
        `${facts.filter(Boolean).join("; ")}. `, placing?.text),
      make("div", { class: "row" },
        ...placing?.costliest.map(({ turn }) => link(turn, "Placement")) ?? [],
        !!costliest && link(costliest, "Costliest: turn"),
        marks && button(`retry ${colour}`, retry, "Try again")));
  }
}

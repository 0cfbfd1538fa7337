// The review of the main line, in place: its progress, the graph, the marks and the reasons.
import { endOfLine, holdText } from "../engine/protocol.js";
import { addChanges } from "../parts/commands.js";
import { button, byId, fill, make } from "../parts/dom.js";
import { say } from "../parts/screen.js";
import { lineOfTurns, markBadge } from "../parts/turns.js";
import { ChanceGraph } from "../view/graph.js";
import { MARKS, marksText, SIDES } from "../view/words.js";
import { percent } from "./analysis.js";

/** @import {Judgement, State, Worth} from "../engine/protocol.js" */
/** @import {Job} from "../engine/thinker.js" */
/** @import {Table} from "../game/table.js" */
/** @import {Child} from "../parts/dom.js" */

const SECONDS = { quick: 10, deep: 50 };

/** @type {Judgement[]} */
const NONE = [];

/** @param {Worth} worth */
export const worthText = ({ proved, winrate }) =>
  (proved ? `a proved ${proved}` : `${percent(winrate)}%`);

/** @param {State} state */
const mainLineOf = (state) =>
  state.record.nodes.slice(1, endOfLine(state) + 1).map(({ turn }) => turn).join(" ");

/**
 * The review's turns, unless the main line has changed since.
 * @param {Table} table
 */
export const judgementsOf = ({ game, state }) =>
  (game.review?.line === mainLineOf(state) ? game.review.turns : NONE);

/** @param {Judgement} judgement */
const linesOf = ({ number, played, mark, answer, better }) => [
  make("h3", {}, `Turn ${number}: ${played} `, mark && markBadge(mark)),
  answer.length > 0 && lineOfTurns("Answer", number, answer.map(({ turn }) => turn)),
  better.length > 0 && lineOfTurns("Better", number - 1, better.map(({ turn }) => turn)),
];

export class Review {
  /** @type {{seconds: number, done: number} | null} */
  #running = null;
  /** @type {Judgement | undefined} Its lines stay in sight while they are stepped through. */
  #lastMarked;
  #graph;
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.#graph = new ChanceGraph(byId("graph"), (step) => {
      const node = judgementsOf(table)[0].number - 1 + step;
      if (node !== table.state.node) table.run(() => table.send(`goto ${node}`));
    });
    addChanges(table, {
      review: (depth) => {
        const isWanted = depth || !judgementsOf(table).length;
        if (isWanted) this.#running = { seconds: depth ? SECONDS.deep : SECONDS.quick, done: 0 };
        return table.enter("study");
      },
      endReview: () => this.stop(),
      nextMistake: () => {
        const marked = judgementsOf(table).filter(({ mark }) => mark);
        const next = marked.find(({ number }) => number > this.#mainNode()) ?? marked[0];
        return table.send(`goto ${next.number}`);
      },
    });
  }

  stop() {
    this.#running = null;
  }

  /** The judgement of the turn that led to the board. */
  #current() {
    const { state } = this.#table;
    const isJudged = state.node <= endOfLine(state) && state.history.length === state.node;
    return judgementsOf(this.#table).find(({ number }) => isJudged && number === state.node);
  }

  /** @returns {Child[] | undefined} why that turn is marked, if it is */
  verdict() {
    const { colour, mark, before, after, reason, kind_title: kind } = this.#current() ?? {};
    if (!mark || !colour || !before || !after) return;
    const title = [MARKS[mark]?.one, kind].filter(Boolean).join(": ");
    const fall = `${SIDES[colour]} went from ${worthText(before)} to ${worthText(after)}.`;
    return [markBadge(mark, title), " ", say(fall), say(reason ?? "")];
  }

  show() {
    const judgements = judgementsOf(this.#table);
    byId("review").hidden = !endOfLine(this.#table.state);
    byId("graph").hidden = !judgements.length || !!this.#running;
    if (this.#running) return fill(byId("findings"), [this.#progress(this.#running.done)]);
    if (judgements.length) return this.#showFindings(judgements);
    fill(byId("findings"), [button("review", { "aria-keyshortcuts": "R" }, "Review the game")]);
  }

  /** @returns {Job | undefined} */
  job() {
    const running = this.#running;
    if (!running) return;
    const { game, state } = this.#table;
    const [record, line] = [game.record, mainLineOf(state)];
    /** @type {Job["run"]} */
    const run = async (search) => {
      await holdText(search.send, record);
      await search.send("loadtext");
      const reply = await search.send(`review time ${running.seconds}`, (text) => {
        const [word, done, total] = text.split(" ");
        if (word === "progress") running.done = Number(done) / Number(total) || 0;
        this.#table.redraw();
      });
      await this.#table.run(() => {
        game.review = { line, turns: JSON.parse(reply.slice(reply.lastIndexOf("\n") + 1)).turns };
        this.stop();
      });
    };
    return { key: running, run };
  }

  /** The node of the main line at which the board stands, or from which its variation left. */
  #mainNode() {
    const { state } = this.#table;
    let { node } = state;
    for (const end = endOfLine(state); node > end;) node = state.record.nodes[node].parent;
    return node;
  }

  /** @param {number} done */
  #progress(done) {
    return make("div", { class: "row" },
      make("label", {}, "Reviewing the game…", make("progress", { value: done })),
      button("endReview", { class: "small" }, "Cancel"));
  }

  /** @param {Judgement[]} judgements */
  #showFindings(judgements) {
    const [first] = judgements;
    const steps = [{ ...first, after: first.before, mark: null }, ...judgements]
      .map(({ colour, after: { winrate }, mark }) =>
        ({ chance: colour === "white" ? winrate : 1 - winrate, mark }));
    this.#graph.show(steps, this.#mainNode() - first.number + 1);
    const current = this.#current();
    if (current?.mark) this.#lastMarked = current;
    const hasMarks = judgements.some(({ mark }) => mark);
    const next = { class: "small", "aria-keyshortcuts": "M", disabled: !hasMarks };
    fill(byId("findings"), [
      make("div", { class: "row" },
        button("nextMistake", next, "Next mistake"),
        button("review deep", { class: "small" }, "Review more deeply")),
      ...["white", "black"].map((colour) =>
        this.#summary(colour, judgements.filter((turn) => turn.colour === colour))),
      ...judgements.filter((turn) => turn === this.#lastMarked).flatMap(linesOf),
    ]);
  }

  /**
   * @param {string} colour
   * @param {Judgement[]} turns that side's
   */
  #summary(colour, turns) {
    const marks = marksText(turns);
    const look = { class: "small", "aria-label": `Try again as ${SIDES[colour]}` };
    return make("div", { class: "row" },
      make("span", {}, make("b", {}, `${SIDES[colour]}: `), marks || "no mistake found"),
      marks && button(`retry ${colour}`, look, "Try again"));
  }
}

// Steps through one game, and through the lines of its marked turns. A step shows the board before
// a turn, with that turn as arrows, and one more step shows where the game or the line ends.
import { append, emptied, markInList, part } from "../../draw/dom.js";
import { BoardView, TYPE_OF_LETTER, pieceIcon, stacksOf } from "../../js/board/view/board.js";
import { ChanceGraph } from "../../js/board/view/graph.js";
import { MARKS, SIDES, marksText } from "../../js/board/view/words.js";
import { appendBadge, appendReason, arrowsOf, nameOf, resultText, worthText } from "./parts.js";

/** @typedef {import("./parts.js").Review} Review */
/** @typedef {import("./parts.js").ReviewedTurn} ReviewedTurn */
/** @typedef {import("./parts.js").Side} Side */
/** @typedef {import("./parts.js").Worth} Worth */
/** @typedef {"answer" | "better"} LineName */

/** @type {Side[]} */
const BOTH_SIDES = ["white", "black"];
const LINE_TITLES = { answer: "Answer", better: "Better" };

/**
 * @param {string} position
 * @returns {Side}
 */
const moverOf = (position) => (position.includes(" w ") ? "white" : "black");

/** @param {ReviewedTurn} turn one without a mark */
function remarkOn({ colour, played, best, before, after }) {
  const side = SIDES[colour];
  if (after.proved === "win") return `${side} keeps a proved win.`;
  if (before.proved === "loss") return "Every turn loses against best play.";
  if (best !== played) return `${best} would give ${side} ${worthText(before)}.`;
  if (after.proved === "loss") return "This loses, and no way out was found.";
  return `No better turn was found for ${side}.`;
}

/**
 * @param {string} selector
 * @param {string | null | undefined} turn without which the row is hidden
 * @param {Worth} worth
 */
function fillChoice(selector, turn, worth) {
  part(selector).hidden = !turn;
  part(`${selector} code`).textContent = turn ?? "";
  part(`${selector} b`).textContent = worthText(worth);
}

/**
 * How many stacks show each type.
 * @param {string} position
 */
function fillCounts(position) {
  const stacks = [...stacksOf(position).values()];
  for (const side of BOTH_SIDES) {
    const counts = emptied(`#${side} p`);
    for (const type of Object.values(TYPE_OF_LETTER)) {
      const count = stacks.filter((stack) => stack.colour === side && stack.type === type).length;
      const scarce = count <= 1 && !position.endsWith("place");
      const title = `${SIDES[side]}'s ${type[0].toUpperCase()}${type.slice(1)}s`;
      append(counts, "span", count, { class: scarce ? "scarce" : "", title })
        .prepend(pieceIcon(side, type));
    }
  }
}

export class GameView {
  #board = new BoardView(part("#board"));
  #graph = new ChanceGraph(part("#chances"), (played) => this.#go(played - 1));
  #review;
  #onStep;
  #step = 0;
  /** @type {{name: LineName, step: number} | null} */
  #line = null;

  /**
   * @param {Review} review
   * @param {(step: number) => void} onStep
   */
  constructor(review, onStep) {
    this.#review = review;
    this.#onStep = onStep;
    /** @type {Record<string, () => void>} by the button's id */
    const commands = {
      first: () => this.#move(-Infinity),
      previous: () => this.#move(-1),
      next: () => this.#move(1),
      last: () => this.#move(Infinity),
      mistake: () => this.#goToNextMistake(),
      leave: () => this.#go(this.#step),
    };
    for (const [id, run] of Object.entries(commands)) part(`#${id}`).onclick = run;
    this.#listenToKeys({
      home: commands.first,
      arrowleft: commands.previous,
      arrowright: commands.next,
      end: commands.last,
      m: commands.mistake,
      escape: commands.leave,
      a: () => this.#enter("answer", 0),
      b: () => this.#enter("better", 0),
    });
    part("#board").onclick = ({ clientX }) => {
      const { left, width } = part("#board").getBoundingClientRect();
      this.#move(clientX < left + width / 2 ? -1 : 1);
    };
  }

  /**
   * @param {Review} review
   * @param {number} step
   */
  open(review, step) {
    this.#review = review;
    const { turns, source } = review;
    for (const side of BOTH_SIDES) {
      const name = nameOf(review, side);
      Object.assign(part(`#${side} bdi`), { textContent: name, title: name });
      const marks = marksText(turns.filter((turn) => turn.colour === side));
      part(`#${side} small`).textContent = marks || (turns.length ? "no mistake found" : "");
    }
    document.title = `${BOTH_SIDES.map((side) => nameOf(review, side)).join(" \u2013 ")}: review`;
    part("#source").textContent =
      source.games > 1 ? `Game ${source.game} of ${source.games}` : "TZAAR review";
    part("#source").title = source.file;
    part("#result").textContent = resultText(review);
    part("#chances").hidden = part("#turns").hidden = !turns.length;
    part("#mistake").toggleAttribute("disabled", !turns.some((turn) => turn.mark));
    this.#fillTurns();
    this.#go(step);
  }

  /** @param {Record<string, () => void>} keys */
  #listenToKeys(keys) {
    document.addEventListener("keydown", (event) => {
      const run = keys[event.key.toLowerCase()];
      if (!run || event.altKey || event.ctrlKey || event.metaKey || part("#game").hidden) return;
      event.preventDefault();
      run();
    });
  }

  #fillTurns() {
    const list = emptied("#turns");
    this.#review.turns.forEach(({ number, colour, played, mark, after }, step) => {
      const button = append(list, "button", "", { class: colour });
      append(button, "small", number);
      append(button, "code", played);
      const words = mark && MARKS[mark];
      if (words) append(button, "span", words.sign, { class: `badge ${mark}`, title: words.one });
      append(button, "small", worthText(after), { class: "chance" });
      button.onclick = () => this.#go(step);
    });
  }

  /** @returns {ReviewedTurn | undefined} */
  get #turn() {
    return this.#review.turns[this.#step];
  }

  /**
   * The positions of a line: the one that it starts from, and that after each of its turns.
   * @param {LineName} name
   */
  #positionsOf(name) {
    const { turns, last } = this.#review;
    const start = turns[this.#step + (name === "answer" ? 1 : 0)] ?? last;
    return [start, ...this.#turn?.[name] ?? []].map(({ position }) => position);
  }

  /** @param {number} step */
  #go(step) {
    this.#step = Math.min(Math.max(step, 0), this.#review.turns.length);
    this.#line = null;
    this.#fillCard();
    this.#showGraph();
    markInList(this.#step);
    this.#showBoard();
    this.#onStep(this.#step);
  }

  /**
   * @param {LineName} name
   * @param {number} step
   */
  #enter(name, step) {
    const length = this.#turn?.[name].length;
    if (!length) return;
    this.#line = step < 0 ? null : { name, step: Math.min(step, length) };
    this.#showBoard();
  }

  /** @param {number} steps */
  #move(steps) {
    if (this.#line) this.#enter(this.#line.name, this.#line.step + steps);
    else this.#go(this.#step + steps);
  }

  /** Goes round to the first after the last. */
  #goToNextMistake() {
    const marked = this.#review.turns.filter((turn) => turn.mark).map((turn) => turn.number - 1);
    this.#go(marked.find((step) => step > this.#step) ?? marked[0] ?? this.#step);
  }

  /** @returns {import("../../js/board/view/board.js").Scene} */
  #scene() {
    const turn = this.#turn;
    const { position, best } = this.#review.last;
    if (!turn) return { position, arrows: best ? [{ turn: best, kind: "better" }] : [] };
    if (!this.#line) return { position: turn.position, arrows: arrowsOf(turn) };
    const { name, step } = this.#line;
    const shown = this.#positionsOf(name)[step];
    const kind = moverOf(shown) === turn.colour ? "better" : "threat";
    const next = turn[name][step];
    return { position: shown, arrows: next ? [{ turn: next.turn, kind }] : [] };
  }

  #showBoard() {
    const scene = this.#scene();
    this.#board.show(scene);
    this.#board.svg.dataset.position = scene.position;
    fillCounts(scene.position);
    const line = this.#line;
    const atStart = !line && this.#step === 0;
    const atEnd = line ? line.step === this.#turn?.[line.name].length : !this.#turn;
    for (const id of ["#first", "#previous"]) part(id).toggleAttribute("disabled", atStart);
    for (const id of ["#next", "#last"]) part(id).toggleAttribute("disabled", atEnd);
    part("#mistake").hidden = Boolean(line);
    part("#leave").hidden = !line;
    const current = line && part(`#${line.name}`).querySelectorAll("button")[line.step];
    for (const button of part("#card").querySelectorAll("button"))
      button.ariaCurrent = `${button === current}`;
  }

  #fillCard() {
    const turn = this.#turn;
    const { colour, best, before } = turn ?? this.#review.last;
    const toMove = best ? `${SIDES[colour]} to move` : "The end";
    part("#heading").textContent = turn ? `Turn ${turn.number}: ${SIDES[colour]}` : toMove;
    fillChoice("#played", turn?.played, turn?.after ?? before);
    fillChoice("#best", turn?.mark || !turn ? best : null, before);
    const [mark, remark] = [emptied("#mark"), emptied("#remark")];
    if (turn?.mark) {
      appendBadge(mark, turn.mark);
      appendReason(remark, turn);
    } else {
      remark.textContent = turn ? remarkOn(turn) : `${resultText(this.#review)}.`;
    }
    this.#fillLine("answer");
    this.#fillLine("better");
  }

  /** @param {LineName} name */
  #fillLine(name) {
    const line = this.#turn?.[name] ?? [];
    const row = emptied(`#${name}`);
    row.hidden = !line.length;
    append(row, "span", LINE_TITLES[name]);
    this.#positionsOf(name).forEach((position, step) => {
      const button = append(row, "button", line[step] ? "" : "end");
      button.onclick = () => this.#enter(name, step);
      if (!line[step]) return;
      append(button, "i", "", { class: `side ${moverOf(position)}` });
      append(button, "code", line[step].turn);
    });
  }

  /** The graph's point for a turn is the position after it. */
  #showGraph() {
    const { turns, last } = this.#review;
    const steps = [...turns, last].map(({ colour, before: { winrate } }, step) =>
      ({ chance: colour === "white" ? winrate : 1 - winrate, mark: turns[step - 1]?.mark }));
    this.#graph.show(steps, Math.min(this.#step + 1, turns.length));
  }
}

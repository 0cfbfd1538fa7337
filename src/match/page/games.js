// Steps through one game. As in a review, a step shows the board before a turn, with that turn as
// arrows, and one more step shows the end. Scores are shown for White, so that the two compare.
import { append, emptied, markInList, part } from "../../draw/dom.js";
import { BoardView } from "../../js/board/view/board.js";
import { SIDES, reasonText } from "../../js/board/view/words.js";
import { countText, drawChart, level, signed, timeText } from "./parts.js";

/** @typedef {import("./parts.js").PlayedGame} PlayedGame */
/** @typedef {import("./parts.js").PlayedTurn} PlayedTurn */

/** @type {PlayedTurn["colour"][]} */
const COLOURS = ["white", "black"];

/** @type {[string, string, number][]} a button, its key, and how far it goes */
const BUTTONS = [
  ["first", "Home", -Infinity],
  ["previous", "ArrowLeft", -1],
  ["next", "ArrowRight", 1],
  ["last", "End", Infinity],
];

/**
 * How far across that part the pointer is, from 0 to 1.
 * @param {string} selector
 * @param {MouseEvent} event
 */
function shareOf(selector, { clientX }) {
  const { left, width } = part(selector).getBoundingClientRect();
  return (clientX - left) / width;
}

/** @param {PlayedTurn} turn */
function whitesScore({ colour, score, win, loss }) {
  const own = win !== undefined ? Infinity : loss !== undefined ? -Infinity : score;
  return own === undefined || colour === "white" ? own : -own;
}

/** @param {PlayedTurn} turn */
function scoreText(turn, isShort = false) {
  const score = whitesScore(turn);
  if (score === undefined) return "";
  if (Number.isFinite(score)) return signed(score);
  const actions = turn.win ?? turn.loss;
  if (isShort) return `#${signed(Math.sign(score) * Number(actions))}`;
  return `${score > 0 ? "White" : "Black"} wins in ${actions}`;
}

/** @param {PlayedTurn} turn */
const searchText = ({ time, depth, nodes }) => [
  time !== undefined && timeText(time),
  depth !== undefined && `depth ${depth}`,
  nodes !== undefined && `${countText(nodes)} nodes`,
].filter(Boolean).join(" \u00b7 ");

/**
 * The chart's scale, which has room for any score.
 * @param {number} score
 */
const heightOf = (score) => 1 / (1 + Math.exp(-score / 200));

export class GameStepper {
  #board = new BoardView(part("#board"));
  /** @type {PlayedGame | undefined} */
  #game;
  #step = 0;
  #onStep;

  /** @param {(step: number) => void} onStep */
  constructor(onStep) {
    this.#onStep = onStep;
    for (const [id, , steps] of BUTTONS)
      part(`#${id}`).onclick = () => this.#go(this.#step + steps);
    addEventListener("keydown", (event) => {
      const button = BUTTONS.find(([, key]) => key === event.key);
      if (!button || event.altKey || event.ctrlKey || event.metaKey || part("#game").hidden) return;
      event.preventDefault();
      part(`#${button[0]}`).click();
    });
    part("#board").onclick = (event) =>
      this.#go(this.#step + (shareOf("#board", event) < 0.5 ? -1 : 1));
    part("#scores").onpointerdown = part("#scores").onpointermove = (event) => {
      const turns = this.#game?.turns.length ?? 0;
      if (event.buttons) this.#go(Math.round(shareOf("#scores", event) * turns));
    };
  }

  /**
   * @param {PlayedGame} game
   * @param {number} step
   */
  open(game, step) {
    this.#game = game;
    for (const colour of COLOURS)
      Object.assign(part(`#${colour} bdi`), { textContent: game[colour], title: game[colour] });
    part("#source").textContent = `Game ${game.number}, round ${game.round}`;
    part("#result").textContent = `${SIDES[game.winner]} won: ${reasonText(game)}`;
    part("#chances").hidden = game.turns.every((turn) => whitesScore(turn) === undefined);
    const list = emptied("#turns");
    list.hidden = !game.turns.length;
    game.turns.forEach((turn, index) => {
      const button = append(list, "button", "", { class: turn.colour });
      append(button, "small", index + 1);
      append(button, "code", turn.turn);
      append(button, "small", scoreText(turn, true), { class: "score" });
      button.onclick = () => this.#go(index);
    });
    this.#go(step);
  }

  /** @param {number} wanted */
  #go(wanted) {
    if (!this.#game) return;
    const { turns, positions, comment } = this.#game;
    const step = this.#step = Math.min(Math.max(wanted, 0), turns.length);
    const turn = turns.at(step);
    this.#board.show({
      position: positions[step],
      arrows: turn ? [{ turn: turn.turn, kind: "played" }] : [],
    });
    this.#board.svg.dataset.position = positions[step];
    for (const colour of COLOURS) {
      const latest = turns.slice(0, step + 1).findLast((one) => one.colour === colour);
      part(`#${colour} b`).textContent = latest ? scoreText(latest) : "";
      part(`#${colour} small`).textContent = latest ? searchText(latest) : "";
    }
    part("#heading").textContent = turn ? `Turn ${step + 1}: ${SIDES[turn.colour]}` : "The end";
    part("#turn").textContent = turn?.turn ?? "";
    part("#remark").textContent = turn ? searchText(turn) : comment ?? reasonText(this.#game);
    for (const id of ["#first", "#previous"]) part(id).toggleAttribute("disabled", step === 0);
    for (const id of ["#next", "#last"]) part(id).toggleAttribute("disabled", !turn);
    this.#drawScores(turns);
    markInList(step);
    this.#onStep(step);
  }

  /** @param {PlayedTurn[]} turns */
  #drawScores(turns) {
    const cursor = this.#step / (turns.length || 1);
    drawChart(part("#scores"), [
      ...[-300, 0, 300].map((score) => level(heightOf(score), signed(score))),
      { look: "cursor", points: [[cursor, 0], [cursor, 1]] },
      ...COLOURS.map((look) => ({
        look,
        points: turns.flatMap((turn, step) => {
          const score = whitesScore(turn);
          if (turn.colour !== look || score === undefined) return [];
          return [[step / turns.length, heightOf(score)]];
        }),
      })),
    ]);
  }
}

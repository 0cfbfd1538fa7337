// What the viewer shows of one reviewed game.
import { make } from "#js/element/dom.js";
import { moverOf } from "#js/element/position.js";
import { notice } from "#js/reports/report.js";
import { button } from "#js/viewer/commands.js";
import { COLOURS } from "#js/viewer/players.js";
import { chanceText, reasonOf, reviewChart, worthText } from "#js/viewer/review.js";
import { markBadge, withActions } from "#js/viewer/turns.js";
import { counted, MARKS, marksText, resultText, SIDES } from "#js/viewer/words.js";

/** @import {Child} from "#js/element/dom.js" */
/** @import {Arrow, Colour} from "#js/element/types.js" */
/** @import {Judgement, Review, Worth} from "#js/viewer/review.js" */
/** @import {Game, Variation} from "#js/viewer/viewer.js" */

/** @type {(review: Review, colour: Colour) => string} */
const nameOf = (review, colour) => review[colour] || SIDES[colour];

/** @param {Review} review */
export const pairingOf = (review) => COLOURS.map((colour) => nameOf(review, colour)).join(" – ");

/** @param {Review} review */
export const outcomeOf = ({ result }) => (result ? resultText(result) : "No result");

/** @param {string} mark */
export const longBadge = (mark) => markBadge(mark, `${MARKS[mark].sign} ${MARKS[mark].one}`);

/**
 * The steps of the marked turns: only the player's, if the reader follows one who is in this game.
 * @type {(review: Review, player: string | null) => number[]}
 */
export function mistakesOf(review, player) {
  const own = COLOURS.filter((colour) =>
    nameOf(review, colour).toLowerCase() === player?.toLowerCase());
  return review.turns.flatMap(({ colour, mark }, step) =>
    (mark && (!own.length || own.includes(colour)) ? step : []));
}

/** @type {(turn: Judgement, showsBest: boolean) => Arrow[]} */
export function arrowsOf({ played, best }, showsBest) {
  const own = /** @type {const} */ ({ turn: played, kind: "played" });
  return showsBest ? [{ turn: best, kind: "better" }, own] : [own];
}

/** @param {Judgement} turn */
const isPlacement = ({ position }) => position.endsWith("place");

/** @type {(review: Review, turn: Judgement) => string | undefined} */
const placingReason = ({ sides }, { colour, number }) =>
  sides[colour].placing?.costliest.find(({ turn }) => turn === number)?.reason;

/** @type {(review: Review, turn: Judgement) => boolean} */
const isSingledOut = (review, turn) => turn.best !== turn.played && (!!turn.mark
  || review.sides[turn.colour].costliest === turn.number || !!placingReason(review, turn));

/** @type {(review: Review, turn: Judgement) => string} for a turn without a mark */
function remarkOn(review, turn) {
  const { colour, played, best, before, after, points } = turn;
  const side = SIDES[colour];
  if (isSingledOut(review, turn))
    return placingReason(review, turn) ?? `${side}'s costliest turn: ${counted(points, "point")}.`;
  if (isPlacement(turn)) return `${side}'s placing is judged as a whole.`;
  if (after.proved === "win") return `${side} keeps a proved win.`;
  if (best !== played && points) return `${best} would give ${side} ${worthText(before)}.`;
  if (before.proved === "loss") return "Every turn loses against best play.";
  if (after.proved === "loss") return "This loses, and no way out was found.";
  return `No better turn was found for ${side}.`;
}

/** @type {(title: string, turn: string, worth?: Worth) => HTMLElement} */
const choice = (title, turn, worth) => make("p", { class: `choice ${title.toLowerCase()}` },
  make("span", {}, title), make("code", {}, turn), make("b", {}, worth && worthText(worth)));

/** @type {(review: Review, step: number) => Child[]} */
function cardOf(review, step) {
  const turn = review.turns.at(step);
  const { colour, best, before } = turn ?? review.last;
  if (!turn) {
    const heading = make("h2", {}, best ? `${SIDES[colour]} to move` : "The end");
    return [heading, best && choice("Best", best, before), make("p", {}, `${outcomeOf(review)}.`)];
  }
  return [
    make("h2", {}, `Turn ${turn.number}: ${SIDES[colour]}`, turn.mark && longBadge(turn.mark)),
    make("p", { class: "remark" },
      ...turn.mark ? reasonOf(turn) : withActions(remarkOn(review, turn))),
    choice("Played", turn.played, turn.after),
    // The chances before and after a placement hold more than what it cost, so they do not compare.
    isSingledOut(review, turn) && choice("Best", turn.best, isPlacement(turn) ? undefined : before),
  ];
}

/** @type {(review: Review, step: number) => Variation[]} The opponent's turns are red. */
function variationsOf({ turns, last }, step) {
  const turn = turns.at(step);
  if (!turn) return [];
  const answer = { title: "Answer", line: turn.answer, start: turns[step + 1] ?? last };
  return [answer, { title: "Better", line: turn.better, start: turn }]
    .filter(({ line }) => line.length).map(({ title, line, start }) => ({
      title,
      steps: [start, ...line].map(({ position }, index) => {
        const kind = moverOf(position) === turn.colour ? "better" : "threat";
        const next = line.at(index)?.turn;
        return { position, turn: next, arrows: next ? [{ turn: next, kind }] : [] };
      }),
    }));
}

/** @type {(review: Review, colour: Colour) => HTMLElement} */
function findingsOf(review, colour) {
  const { accuracy, marks, advice, costliest, placing } = review.sides[colour];
  const link = (/** @type {number} */ number, /** @type {string} */ text) =>
    button(`goto ${number - review.turns[0].number + 1}`, {}, text);
  const figures = [accuracy !== null && `Accuracy ${accuracy}%`, marksText(marks)];
  return make("div", { class: `findings ${colour}` },
    make("h3", {}, make("bdi", {}, nameOf(review, colour))),
    make("p", {}, make("b", {}, figures.filter(Boolean).join(" · "))),
    make("p", {}, advice),
    costliest !== null && link(costliest, `Costliest: turn ${costliest}`),
    placing && make("p", {}, placing.mark && markBadge(placing.mark), ` ${placing.text}`),
    ...placing?.costliest.map(({ turn, played }) => link(turn, `${turn}. ${played}`)) ?? []);
}

/** @type {(review: Review, player: string | null) => Game & {title: string, source: string}} */
export function gameOf(review, player) {
  const { turns, last, source, sides, strength: { rating, text }, complete } = review;
  const whose = rating === null ? "with best play" : `between players rated ${rating}`;
  const [from] = turns;
  const missing = `The review was stopped early: it covers ${
    from ? `only the turns from ${from.number} on` : "no turn"}.`;
  const disabled = !mistakesOf(review, player).length;
  const next = { class: "wide", "aria-keyshortcuts": "M", title: "Next mistake (M)" };
  return {
    title: `${pairingOf(review)}: review`,
    source: (source.games > 1 ? `Game ${source.game} of ${source.games}` : "TZAAR review")
      + (complete ? "" : ", incomplete"),
    names: { white: nameOf(review, "white"), black: nameOf(review, "black") },
    outcome: outcomeOf(review),
    first: from?.number,
    steps: [
      ...turns.map((turn) => ({
        position: turn.position,
        turn: turn.played,
        arrows: arrowsOf(turn, isSingledOut(review, turn)),
        notes: [turn.mark && markBadge(turn.mark),
          make("small", { class: "figure" }, chanceText(turn.after))],
      })),
      { position: last.position, arrows: last.best ? [{ turn: last.best, kind: "better" }] : [] },
    ],
    chart: from && { ...reviewChart(turns), label: `White's chance, ${whose}` },
    card: (step) => cardOf(review, step),
    variations: (step) => variationsOf(review, step),
    detail: (_, colour) =>
      sides[colour].accuracy !== null && make("small", {}, `Accuracy ${sides[colour].accuracy}%`),
    buttons: () => [button("nextMistake", { ...next, disabled }, "Next mistake")],
    summary: () => [
      !complete && notice(missing),
      make("p", { class: "strength faint" }, text),
      ...from ? COLOURS.map((colour) => findingsOf(review, colour)) : [],
    ],
  };
}

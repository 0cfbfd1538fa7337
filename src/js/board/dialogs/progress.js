// The player's rating over time, and what to work on, from the reviews of the kept games.
import { byId, fill, make } from "#js/element/dom.js";
import { drawChart, level } from "#js/viewer/chart.js";
import { button } from "#js/viewer/commands.js";
import { COLOURS } from "#js/viewer/players.js";
import { counted, opponentOf } from "#js/viewer/words.js";
import { mainLineOf } from "../engine/protocol.js";
import { stateOf } from "../engine/record-session.js";
import { ownRating, ratingHistory } from "../game/rating.js";
import { weaknesses } from "../game/weaknesses.js";
import { REVIEW_SECONDS } from "../modes/review.js";
import { addActions } from "../parts/commands.js";
import { dialogById, fieldById, openDialog, option } from "../parts/forms.js";
import { allGames, findGame, findReview, saveReview } from "../storage/games.js";

/** @import {Cost} from "#js/viewer/review.js" */
/** @import {Job, Search} from "../engine/search-session.js" */
/** @import {Tab} from "../game/tab.js" */
/** @import {Game} from "../storage/games.js" */

const YOU = "You, against the computer";
const KINDS_SHOWN = 3;
const EXAMPLES_SHOWN = 3;

/** Each side of each finished game, with its review if that is of the game as it stands. */
const allSides = () => allGames().filter(({ record }) => /\]RE\[/.test(record)).flatMap((game) => {
  const review = findReview(game.id);
  const names = game.title.split(" – ");
  return COLOURS.filter((colour) => !game.players?.[colour]).map((colour) => ({
    game,
    name: game.players?.[opponentOf(colour)] ? YOU : names[COLOURS.indexOf(colour)],
    side: review?.summary === game.summary ? review.sides?.[colour] : undefined,
  }));
});

function ratingPart() {
  const history = ratingHistory();
  if (!history.length) return ["Finish a game against the computer, or a puzzle, to get a rating."];
  const ratings = [history[0].before, ...history.map(({ after }) => after)];
  const low = 100 * Math.floor(Math.min(...ratings) / 100);
  const high = 100 * Math.floor(Math.max(...ratings) / 100) + 100;
  const points = ratings.map((rating, at) => [at / history.length, (rating - low) / (high - low)]);
  const lines = [level(0, `${low}`), level(1, `${high}`), { look: "curve", points }];
  const since = new Date(history[0].date).toLocaleDateString([], { dateStyle: "medium" });
  const count = counted(history.length, "game or puzzle", "games and puzzles");
  return [
    make("p", {}, "Your rating is ", make("b", {}, `${ownRating()}`),
      ` on the engine's scale, from ${count} since ${since}.`),
    drawChart({ label: "Your rating, after each game and puzzle", lines }),
  ];
}

/** @param {Cost} cost */
const costText = ({ points, turns }) =>
  `${counted(points, "point")} of winning chance in ${counted(turns, "turn")}`;

/** @param {ReturnType<typeof weaknesses>["kinds"][0]} kind */
const kindPart = (kind) => make("div", { class: "kind" },
  make("p", {}, make("b", {}, kind.title), `This cost ${costText(kind)}. `, kind.advice),
  make("div", { class: "row" }, ...kind.examples.slice(0, EXAMPLES_SHOWN)
    .map(({ id, turn, points }) =>
      button(`example ${id} ${turn}`, { class: "small" }, `Turn ${turn} (−${points})`))));

/** @param {Parameters<typeof weaknesses>[0]} reviews */
function advicePart(reviews) {
  if (!reviews.length) return [make("p", {}, "No finished game has been reviewed yet.")];
  const { accuracy, stages: [stage], kinds } = weaknesses(reviews);
  const games = counted(reviews.length, "reviewed game");
  return [
    make("p", {},
      accuracy >= 0 ? `In ${games}, the accuracy is ${accuracy}%. ` : `From ${games}. `,
      stage?.points > 0 && `The ${stage.stage} cost the most: ${costText(stage)}.`),
    ...kinds.slice(0, KINDS_SHOWN).map(kindPart),
  ];
}

export class Progress {
  /** @type {Game[]} The chosen player's that lack a review. */
  #unreviewed = [];
  /** @type {Job | undefined} */
  #job;
  #tab;

  /** @param {Tab} tab */
  constructor(tab) {
    this.#tab = tab;
    byId("whose").addEventListener("change", () => this.#show());
    dialogById("progress-dialog").addEventListener("close", () => (this.#job = undefined));
    addActions(tab, {
      progress: () => {
        this.#show();
        openDialog("progress-dialog");
      },
      reviewRest: () => {
        this.#job = { key: {}, run: (search) => this.#reviewRest(search) };
        this.#show();
      },
      example: async (words) => {
        const [id, turn] = words.split(" ");
        const game = findGame(id);
        dialogById("progress-dialog").close();
        if (game) await tab.open(game, { mode: "study", node: Number(turn) });
      },
    });
  }

  job() {
    return this.#job;
  }

  #show() {
    const sides = allSides();
    const countOf = (/** @type {string} */ name) =>
      (name === YOU ? Infinity : sides.filter((side) => side.name === name).length);
    const names = [...new Set(sides.map(({ name }) => name))]
      .sort((a, b) => countOf(b) - countOf(a));
    const whose = fieldById("whose");
    const chosen = names.includes(whose.value) ? whose.value : names[0];
    fill(whose, names.map((name) => option(name, name)));
    whose.value = chosen;
    byId("whose-label").hidden = names.length < 2;
    const own = sides.filter(({ name }) => name === chosen);
    this.#unreviewed = own.filter(({ side }) => !side).map(({ game }) => game);
    const rest = counted(this.#unreviewed.length, "game");
    const label = this.#job ? `Reviewing: ${rest} to go…` : `Review ${rest} more`;
    fill(byId("rating"), ratingPart());
    fill(byId("advice"), [
      ...advicePart(own.flatMap(({ game: { id }, side }) => (side ? { id, side } : []))),
      this.#unreviewed.length > 0 && button("reviewRest", { disabled: !!this.#job }, label),
    ]);
  }

  /** @param {Search} search */
  async #reviewRest(search) {
    const tab = this.#tab;
    for (const { id, record, summary } of this.#unreviewed) {
      const found = await search.review(record, `time ${REVIEW_SECONDS.quick}`, () => {});
      const line = mainLineOf(await stateOf(search.send));
      const review = { ...found, line, summary, choice: "" };
      saveReview(id, review);
      if (id === tab.game.id) tab.lastReview = review;
      this.#show();
    }
    this.#job = undefined;
    this.#show();
    tab.redraw();
  }
}

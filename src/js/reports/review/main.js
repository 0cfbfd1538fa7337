// Shows what `tzaar review --json` prints, of one game or of many.
import { dataOf, place, showReport, viewer } from "#js/reports/report.js";
import { gameOf, mistakesOf } from "#js/reports/review/game.js";
import { summaryOf } from "#js/reports/review/summary.js";

/** @import {Collection} from "#js/reports/review/summary.js" */
/** @import {Review} from "#js/viewer/review.js" */

/** @type {Review | Collection} */
const data = JSON.parse(dataOf());
const reviewAt = (/** @type {number} */ game) => ("games" in data ? data.games[game - 1] : data);

showReport({
  summaryName: "games" in data ? "Summary" : undefined,
  summary: () => summaryOf(/** @type {Collection} */ (data)),
  game: (number) => reviewAt(number) && gameOf(reviewAt(number), place("player")),
  commands: {
    nextMistake() {
      const steps = mistakesOf(reviewAt(Number(place("game"))), place("player"));
      viewer.go(steps.find((step) => step > viewer.step) ?? steps[0]);
    },
  },
});

// Shows what `tzaar review --json` prints, of one game or of many. The address says where the
// reader is, as #game=3&turn=18, so that links, a reload and the back button work.
import { part } from "../../draw/dom.js";
import { GameView } from "./game.js";
import { fillSummary } from "./summary.js";

/** @type {import("./parts.js").Review | import("./summary.js").Collection} */
const data = JSON.parse(part("#data").textContent ?? "");
const isOfMany = "games" in data;
const reviews = isOfMany ? data.games : [data];
const address = () => new URLSearchParams(location.hash.slice(1));
let summaryScroll = 0;

const gameView = new GameView(reviews[0], (step) => {
  const place = address();
  place.set("turn", `${step + 1}`);
  history.replaceState(null, "", `#${place}`);
});

function followAddress() {
  const numberOf = (/** @type {string} */ key) => parseInt(address().get(key) ?? "") || 0;
  const review = reviews[isOfMany ? numberOf("game") - 1 : 0];
  part("#summary").hidden = Boolean(review);
  part("#game").hidden = !review;
  if (review) gameView.open(review, numberOf("turn") - 1);
  else document.title = part("#count").textContent ?? "";
  scrollTo(0, review ? 0 : summaryScroll);
}

if (isOfMany) fillSummary(data);
part("#up").hidden = !isOfMany;
part("#summary").addEventListener("click", () => (summaryScroll = scrollY));
history.scrollRestoration = "manual";
addEventListener("hashchange", followAddress);
followAddress();

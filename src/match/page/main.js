// The page of -html. Its address says which game and turn the reader is at. While the match runs
// the standings reload themselves, but a game that is open is left alone.
import { part } from "../../draw/dom.js";
import { GameStepper } from "./games.js";
import { fillSummary } from "./standings.js";

const RELOAD_MS = 10_000;

/** @type {import("./parts.js").Match} */
const match = JSON.parse(part("#data").textContent ?? "");
const place = () => new URLSearchParams(location.hash.slice(1));
const stepper = new GameStepper((step) =>
  history.replaceState(null, "", `#game=${place().get("game")}&turn=${step + 1}`));
let standingsScroll = 0;

function showPlace() {
  const game = match.latest.find(({ number }) => `${number}` === place().get("game"));
  part("#summary").hidden = Boolean(game);
  part("#game").hidden = !game;
  if (game) stepper.open(game, (parseInt(place().get("turn") ?? "") || 1) - 1);
  return game;
}

fillSummary(match);
showPlace();
part("#summary").addEventListener("click", () => (standingsScroll = scrollY));
addEventListener("hashchange", () => scrollTo(0, showPlace() ? 0 : standingsScroll));
if (match.state === "running")
  setInterval(() => part("#summary").hidden || location.reload(), RELOAD_MS);

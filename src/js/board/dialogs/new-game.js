// The choices for a new game, and starting it.
import { all, byId, fill, setAttributes } from "#js/element/dom.js";
import { moverOf } from "#js/element/position.js";
import { FULL_STRENGTH, levelLabel, LEVELS, withinScale } from "../engine/scale.js";
import { ownRating } from "../game/rating.js";
import { addActions } from "../parts/commands.js";
import { openDialog, option } from "../parts/forms.js";
import { keepSetting, setting } from "../storage/storage.js";

/** @import {Tab} from "../game/tab.js" */
/** @import {Screen} from "../parts/screen.js" */

/** @typedef {Record<string, string>} Choices The fields of the form, and `position`. */

/** @type {Choices} */
const DEFAULTS = {
  players: "engine",
  colour: "white",
  level: "own",
  white: "1",
  black: "1",
  start: "balanced",
  clock: "off",
};

/** @type {Record<string, string>} */
const START_NOTES = {
  balanced: "an even position, a few turns in",
  fixed: "the rulebook's layout",
  random: "all 60 pieces, shuffled",
  tournament: "take turns to place the pieces",
  here: "as it stands on the board",
};

const form = () => /** @type {HTMLFormElement} */ (byId("new-form"));
const choicesOfForm = () => /** @type {Choices} */ (Object.fromEntries(new FormData(form())));

/** @param {Choices} choices */
function playersOf({ players, colour, level, rating, white, black }) {
  if (players === "watch") return { white: `level ${white}`, black: `level ${black}` };
  if (players === "people") return { white: "", black: "" };
  const rated = { own: ownRating(), any: Number(rating) }[level];
  const computer = rated === undefined ? `level ${level}` : `rating ${withinScale(rated)}`;
  const isWhite = colour === "either" ? Math.random() < 0.5 : colour === "white";
  return isWhite ? { white: "", black: computer } : { white: computer, black: "" };
}

/**
 * With no choices, it is the game for a newcomer.
 * @param {Tab} tab
 * @param {Choices} choices
 */
export async function startGame(tab, choices = { ...DEFAULTS, level: "1" }) {
  const players = playersOf(choices);
  const seconds = 60 * Number(choices.minutes);
  const times = { white: seconds, black: seconds, increment: Number(choices.increment) };
  const clocks = choices.clock === "on" ? { ...times, past: {} } : undefined;
  await tab.create({ players, choices, clocks }, async (send) => {
    await send(choices.start === "here" ? `setup ${choices.position}` : `newgame ${choices.start}`);
    for (const [colour, strength] of Object.entries(players))
      if (strength) await send(`set_name ${colour} tzaar ${strength}`);
  });
}

function showWhatApplies() {
  const { players, level, start, clock } = choicesOfForm();
  for (const part of all("[data-players]")) part.hidden = part.dataset.players !== players;
  byId("any-rating").hidden = level !== "any";
  byId("times").hidden = clock !== "on";
  // The browser does not check a field that is read-only, so a hidden one cannot stop the form.
  for (const field of all("[type=number]", form()))
    field.toggleAttribute("readonly", !!field.closest("[hidden]"));
  byId("start-note").textContent = START_NOTES[start];
}

/** @param {Choices} choices */
function fillForm(choices) {
  const own = withinScale(ownRating());
  for (const list of all("select", form())) {
    const isOpponent = list.matches("[name=level]");
    fill(list, [
      isOpponent && option("own", `My strength (${own})`),
      ...[...LEVELS, FULL_STRENGTH].map((level, at) => option(`${at + 1}`, levelLabel(level))),
      isOpponent && option("any", "Any rating"),
    ]);
  }
  setAttributes(all("#any-rating input")[0], { min: withinScale(0), max: withinScale(Infinity) });
  for (const [name, value] of Object.entries({ rating: `${own}`, ...choices })) {
    const field = /** @type {RadioNodeList | null} */ (form().elements.namedItem(name));
    if (field) field.value = value;
  }
}

/**
 * @param {Tab} tab
 * @param {Screen} screen
 */
export function offerNewGames(tab, screen) {
  let position = "";
  /** @type {Choices | undefined} For a browser that keeps no settings. */
  let last;

  /** @param {boolean} isFromHere */
  function open(isFromHere) {
    ({ position } = screen);
    byId("here-choice").hidden = !isFromHere;
    const here = isFromHere && { start: "here", colour: moverOf(position) };
    fillForm({ ...DEFAULTS, ...last ?? setting("choices"), ...here });
    showWhatApplies();
    openDialog("new-dialog");
  }

  form().addEventListener("change", showWhatApplies);
  form().addEventListener("submit", () => {
    const choices = choicesOfForm();
    const isFromHere = choices.start === "here";
    last = { ...choices, start: choices.start.replace("here", DEFAULTS.start) };
    keepSetting("choices", last);
    tab.run(async () => {
      await startGame(tab, isFromHere ? { ...choices, position } : choices);
      if (!isFromHere) return;
      // The game is stored at once, since it now holds the only copy of what was set up.
      if (tab.view.draft === position) tab.view.draft = undefined;
      tab.update();
    });
  });
  addActions(tab, {
    newGame: () => open(false),
    playFromHere: () => open(true),
    again: (level) => startGame(tab, { ...tab.game.choices, ...level && { level } }),
    // A game that was opened from a file has no players yet.
    play: () => (tab.game.players ? tab.enter("play") : open(tab.showsGame && !!tab.state.phase)),
  });
}

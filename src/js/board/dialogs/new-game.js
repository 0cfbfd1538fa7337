// The choices for a new game, and starting it.
import { keepSetting, setting } from "../game/shelf.js";
import { addChanges, addCommands } from "../parts/commands.js";
import { all, byId, dialogById, make } from "../parts/dom.js";

/** @import {Table} from "../game/table.js" */

/** @typedef {Record<string, string>} Choices The fields of the form, and `position`. */

const LEVELS = 10;

/** @type {Record<string, string>} */
const START_NOTES = {
  fixed: "the rulebook's layout",
  random: "all 60 pieces, shuffled",
  tournament: "take turns to place the pieces",
  here: "as it stands on the board",
};

const form = () => /** @type {HTMLFormElement} */ (byId("new-form"));
const choicesOfForm = () => /** @type {Choices} */ (Object.fromEntries(new FormData(form())));

/** @param {Choices} choices */
function levelsOf({ players, colour, level, white, black }) {
  if (players === "watch") return { white: Number(white), black: Number(black) };
  if (players === "people") return { white: 0, black: 0 };
  const isWhite = colour === "either" ? Math.random() < 0.5 : colour === "white";
  return isWhite ? { white: 0, black: Number(level) } : { white: Number(level), black: 0 };
}

/**
 * With no choices, it is the game for a newcomer: White against level 1, from the fixed start.
 * @param {Table} table
 */
export function startGame(table, choices = choicesOfForm()) {
  const levels = levelsOf(choices);
  const seconds = 60 * Number(choices.minutes);
  const increment = Number(choices.increment);
  const times = choices.clock === "on" ? { white: seconds, black: seconds, increment } : undefined;
  const flipped = levels.white > 0 && !levels.black;
  return table.begin({ mode: "play", levels, choices, times, flipped }, async (send) => {
    await send(choices.start === "here" ? `setup ${choices.position}` : `newgame ${choices.start}`);
    for (const [colour, level] of Object.entries(levels))
      if (level) await send(`set_name ${colour} tzaar level ${level}`);
  });
}

function showWhatApplies() {
  const { players, start, clock } = choicesOfForm();
  for (const part of all("[data-players]")) part.hidden = part.dataset.players !== players;
  byId("times").hidden = clock !== "on";
  for (const field of all("#times input")) field.toggleAttribute("readonly", clock !== "on");
  byId("start-note").textContent = START_NOTES[start];
}

/** @param {Choices} choices */
function choose(choices) {
  for (const [name, value] of Object.entries(choices)) {
    const field = /** @type {RadioNodeList | null} */ (form().elements.namedItem(name));
    if (field) field.value = value;
  }
}

/** @param {Table} table */
export function offerNewGames(table) {
  for (const row of all("[data-levels]")) {
    for (let value = 1; value <= LEVELS; value++) {
      const radio = { type: "radio", name: row.dataset.levels, value, checked: value === 1 };
      row.append(make("label", {}, make("input", radio), `${value}`));
    }
  }
  choose(setting("choices") ?? {});

  let position = "";
  /** @param {boolean} isFromHere */
  function open(isFromHere) {
    const { game, state } = table;
    position = game.mode === "setup" ? game.draft ?? "" : state.position;
    byId("here-choice").hidden = !isFromHere;
    if (isFromHere) choose({ start: "here", colour: position.includes(" w ") ? "white" : "black" });
    else if (choicesOfForm().start === "here") choose({ start: "fixed" });
    showWhatApplies();
    dialogById("new-dialog").showModal();
  }

  form().addEventListener("change", showWhatApplies);
  form().addEventListener("submit", () => {
    const choices = choicesOfForm();
    keepSetting("choices", { ...choices, start: choices.start.replace("here", "fixed") });
    table.run(() => startGame(table, { ...choices, position }));
  });
  addCommands({ newGame: () => open(false), playFromHere: () => open(true) });
  addChanges(table, {
    again: () => startGame(table, table.game.choices),
    // A game that was opened from a file has no players yet.
    play: () => (table.game.levels ? table.enter("play") : open(!!table.state.phase)),
  });
}

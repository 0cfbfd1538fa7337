// The games that this browser keeps: reopening them, saving them as files, and deleting them.
import { discardGame, shelvedGames } from "../game/shelf.js";
import { addCommands } from "../parts/commands.js";
import { button, byId, dialogById, enable, fill, make } from "../parts/dom.js";
import { saveRecords } from "./share.js";

/** @import {Game, Table} from "../game/table.js" */

/**
 * @param {Game} game
 * @param {boolean} isOpen
 */
function listItem({ id, date, title, summary }, isOpen) {
  const when = new Date(date).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const look = (/** @type {string} */ verb) =>
    ({ class: "small", "aria-label": `${verb} ${title}, ${when}` });
  return make("li", {},
    button(`reopen ${id}`, { class: "entry", "aria-current": isOpen },
      make("b", {}, title), make("small", {}, summary), make("small", {}, when)),
    button(`saveGame ${id}`, look("Save"), "Save"),
    button(`discard ${id}`, { ...look("Delete"), disabled: isOpen }, "Delete"));
}

/** @param {Table} table */
export function offerGames(table) {
  const withId = (/** @type {string} */ id) => shelvedGames().filter((game) => game.id === id);

  function show() {
    const items = shelvedGames().map((game) => listItem(game, game.id === table.game.id));
    fill(byId("games"), items.length ? items : [make("li", {}, "No games yet.")]);
    enable({ "save-all": items.length });
  }

  addCommands({
    games: () => {
      show();
      dialogById("games-dialog").showModal();
    },
    reopen: (id) => {
      dialogById("games-dialog").close();
      for (const game of withId(id)) table.run(() => table.resume(game));
    },
    saveGame: (id) => saveRecords(withId(id)),
    saveAll: () => saveRecords(shelvedGames().reverse()),
    discard: (id) => {
      if (confirm("Delete this game from the browser?")) discardGame(id);
      show();
    },
  });
}

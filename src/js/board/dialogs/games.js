// The games that this browser keeps: reopening them, saving them as files, and deleting them.
import { byId, fill, make } from "#js/element/dom.js";
import { button } from "#js/viewer/commands.js";
import { counted } from "#js/viewer/words.js";
import { withShortNames } from "../game/narration.js";
import { addCommands } from "../parts/commands.js";
import { dialogById, download, enable, openDialog } from "../parts/forms.js";
import { gamesDueForBackup, makeBackup } from "../storage/backup.js";
import { allGames, datedRecord, deleteGame, findGame } from "../storage/games.js";
import { ask } from "./question.js";
import { saveRecords } from "./share.js";

/** @import {Tab} from "../game/tab.js" */
/** @import {Game} from "../storage/games.js" */

/**
 * @param {Game} game
 * @param {boolean} isOpen
 */
function listItem({ id, date, title: names, summary }, isOpen) {
  const title = withShortNames(names);
  const when = new Date(date).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const look = (/** @type {string} */ verb) =>
    ({ class: "small", "aria-label": `${verb} ${title}, ${when}` });
  return make("li", {},
    button(`reopen ${id}`, { class: "entry", "aria-current": isOpen },
      make("b", {}, title), make("small", {}, summary), make("small", {}, when)),
    button(`saveGame ${id}`, look("Save"), "Save"),
    button(`deleteGame ${id}`, { ...look("Delete"), disabled: isOpen }, "Delete"));
}

/** @param {Game[]} games */
const saveGames = (games) => saveRecords(games.map(datedRecord), games.at(-1)?.date);

export function showBackupDue() {
  const due = gamesDueForBackup();
  byId("backup-due").hidden = !due;
  byId("backup-text").textContent = `Not backed up yet: ${counted(due, "game")}.`;
}

/**
 * @param {Tab} tab
 * @param {string} [news]
 */
export function showGames(tab, news = "") {
  const items = allGames().map((game) => listItem(game, game.id === tab.game.id));
  fill(byId("games"), items.length ? items : [make("li", {}, "No games yet.")]);
  fill(byId("games-news"), [news]);
  enable({ "save-all": items.length });
  openDialog("games-dialog");
}

/** @param {Tab} tab */
export function offerGames(tab) {
  addCommands({
    games: () => showGames(tab),
    reopen: (id) => {
      dialogById("games-dialog").close();
      tab.run(() => {
        const game = findGame(id);
        if (!game) throw new Error("That game was deleted in another tab");
        return tab.open(game, { revision: id === tab.game.id ? tab.view.revision : undefined });
      });
    },
    saveGame: (id) => saveGames(allGames().filter((game) => game.id === id)),
    saveAll: () => saveGames(allGames().reverse()),
    saveBackup: () => {
      download(new Blob([makeBackup()], { type: "application/json" }), "-backup.json");
      showBackupDue();
    },
    deleteGame: (id) => ask("Delete this game from the browser?", {
      "Yes, delete": () => {
        deleteGame(id);
        showGames(tab);
        tab.refresh();
      },
    }),
  });
}

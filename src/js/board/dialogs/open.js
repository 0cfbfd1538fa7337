// Opening a game, a position or a backup: from a file, from pasted text or from a link.
import { byId, fill, make } from "#js/element/dom.js";
import { button, isForPage } from "#js/viewer/commands.js";
import { counted, SIDES } from "#js/viewer/words.js";
import { holdText, MAX_TEXT } from "../engine/protocol.js";
import { seek, stateOf } from "../engine/record-session.js";
import { readLink } from "../game/links.js";
import { causeOf, makeGame } from "../game/tab.js";
import { addCommands } from "../parts/commands.js";
import { dialogById, fieldById, openDialog } from "../parts/forms.js";
import { isBackup, MAX_BACKUP_BYTES, restoreBackup } from "../storage/backup.js";
import { allGames, datedRecord, saveGame } from "../storage/games.js";
import { showGames } from "./games.js";

/** @import {Result} from "../engine/protocol.js" */
/** @import {Cursor} from "../engine/record-session.js" */
/** @import {Tab} from "../game/tab.js" */

/**
 * @typedef {object} Listed A game, as `list_games` describes it.
 * @property {string | null} [white]
 * @property {string | null} [black]
 * @property {Result | null} [result]
 * @property {number} [turns]
 * @property {string} [error]
 */

/**
 * @param {Listed} game
 * @param {number} index
 */
function listItem({ white, black, result, turns = 0, error }, index) {
  const title = `${index + 1}. ${white ?? SIDES.white} – ${black ?? SIDES.black}`;
  const end = result ? `${SIDES[result.winner]} won` : "Unfinished";
  const summary = error ?? (turns ? `${end} · ${counted(turns, "turn")}` : "A position");
  return make("li", {}, button(`openGame ${index + 1}`, { class: "entry" },
    make("b", {}, title), make("small", { class: error && "fault" }, summary)));
}

/**
 * Noon of the day of play, if the record gives it.
 * @param {string} record
 */
const dateOf = (record) =>
  Date.parse(`${record.match(/\]DT\[(\d{4}-\d\d-\d\d)/)?.[1]}T12:00`) || Date.now();

/**
 * Unlike `blob.text()`, this follows a byte order mark.
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
const textOf = (blob) => new Promise((resolve, reject) => {
  const reader = new FileReader();
  reader.onloadend = () => (reader.error ? reject(reader.error) : resolve(`${reader.result}`));
  reader.readAsText(blob);
});

/** The stored games by their records, as they are kept and as they are saved. */
const gamesByRecord = () =>
  new Map(allGames().flatMap((game) => [[game.record, game], [datedRecord(game), game]]));

export class Opener {
  /** The text whose games are listed. */
  #file = { text: new Uint8Array(), games: /** @type {Listed[]} */ ([]), count: 0 };
  #tab;

  /** @param {Tab} tab */
  constructor(tab) {
    this.#tab = tab;
    addCommands({
      open: () => {
        dialogById("games-dialog").close();
        this.#show("", []);
      },
      openPasted: () => this.open(fieldById("pasted").value),
      openGame: (number) => this.#attempt(() => this.#load(this.#file.text, Number(number))),
      keepAll: () => this.#attempt(() => this.#keepAll()),
    });
    byId("file").addEventListener("change", () => {
      const file = fieldById("file").files?.[0];
      if (file) this.open(file);
      fieldById("file").value = "";
    });
    document.addEventListener("paste", (event) => {
      const source = event.clipboardData?.files[0] ?? event.clipboardData?.getData("text");
      if (source && isForPage(event)) this.open(source);
    });
    document.addEventListener("dragover", (event) => event.preventDefault());
    document.addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      this.open(file);
    });
  }

  /** @param {string | Blob | Promise<Blob>} source */
  open(source) {
    return this.#attempt(async () => {
      const given = new Blob([await source]);
      const words = await textOf(given.slice(0, MAX_BACKUP_BYTES));
      if (isBackup(words)) return this.#restore(words, given.size);
      const link = readLink(words);
      const blob = link ? new Blob([/** @type {BlobPart} */ (link.text)]) : given;
      if (!blob.size) throw new Error("There is nothing to open: the text is empty");
      if (blob.size > MAX_TEXT)
        throw new Error("The board opens up to 1 MiB. Split this into smaller files");
      const text = new Uint8Array(await blob.arrayBuffer());
      const list = JSON.parse(await this.#tab.session.aside(async (send) => {
        await holdText(send, text);
        return send("list_games");
      }));
      if (list.count <= 1) return this.#load(text, 1, link?.cursor);
      this.#file = { text, ...list };
      this.#show("", list.games, list.count);
    });
  }

  /** @param {() => Promise<unknown>} work */
  #attempt(work) {
    return this.#tab.run(() => work().catch((error) => this.#show(causeOf(error))));
  }

  /**
   * @param {Uint8Array} text
   * @param {number} number of the game
   * @param {Cursor} [cursor]
   */
  async #load(text, number, cursor = {}) {
    const tab = this.#tab;
    await tab.create({}, async (send) => {
      await holdText(send, text);
      await send(`loadtext game ${number}`);
      await seek(send, cursor);
    });
    const { game: { record }, state: { record: { warnings } } } = tab;
    // A game that is opened again keeps its one place among the stored ones, and its review.
    const twin = gamesByRecord().get(record);
    if (twin) await tab.open(twin, { mode: "study", ...cursor });
    else tab.update({ date: dateOf(record) });
    if (warnings.length) tab.notice = { text: warnings.map(causeOf).join(" "), tone: "fault" };
    this.#close();
  }

  async #keepAll() {
    const { text, games, count } = this.#file;
    const known = new Set(gamesByRecord().keys());
    let added = 0;
    await this.#tab.session.aside(async (send) => {
      await holdText(send, text);
      for (const [index, { error }] of games.entries()) {
        if (error) continue;
        await send(`loadtext game ${index + 1}`);
        const [state, record] = await Promise.all([stateOf(send), send("printsgf")]);
        if (known.has(record)) continue;
        known.add(record);
        saveGame(makeGame({ state, record }, { date: dateOf(record), changed: Date.now() }));
        added++;
      }
    });
    this.#report(added, count);
  }

  /**
   * @param {string} text
   * @param {number} size of its file
   */
  #restore(text, size) {
    if (size > MAX_BACKUP_BYTES) throw new Error("The board opens a backup of up to 32 MiB");
    const { added, total } = restoreBackup(text);
    this.#report(added, total);
  }

  /**
   * @param {number} added
   * @param {number} total
   */
  #report(added, total) {
    this.#close();
    showGames(this.#tab, `Added ${added} of the file's ${counted(total, "game")}.`);
  }

  #close() {
    fieldById("pasted").value = "";
    dialogById("open-dialog").close();
  }

  /**
   * @param {string} fault
   * @param {Listed[]} [games] to choose from; with none, the list stays as it is
   */
  #show(fault, games, count = 0) {
    byId("open-fault").textContent = fault;
    if (games) {
      const part = count > games.length ? ` of the first ${games.length}` : "";
      byId("choice-label").textContent = `There are ${count} games. Choose one${part}:`;
      byId("choice").hidden = !count;
      byId("sources").hidden = count > 0;
      fill(byId("listed"), games.map(listItem));
    }
    openDialog("open-dialog");
  }
}

// Opening a game or a position from a file, from pasted text or from a link. The engine reads it.
import { holdText, MOST_TEXT } from "../engine/protocol.js";
import { readLink } from "../game/links.js";
import { counted } from "../game/narration.js";
import { shelvedGames } from "../game/shelf.js";
import { causeOf } from "../game/table.js";
import { addCommands, isForPage } from "../parts/commands.js";
import { button, byId, dialogById, fieldById, fill, make } from "../parts/dom.js";
import { SIDES } from "../view/words.js";

/** @import {Result} from "../engine/protocol.js" */
/** @import {Table} from "../game/table.js" */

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

export class Opener {
  /** @type {Uint8Array} The text whose games are listed. */
  #text = new Uint8Array();
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    addCommands({
      open: () => this.#show("", []),
      openPasted: () => this.open(fieldById("pasted").value),
      openGame: (number) => this.#attempt(() => this.#load(this.#text, Number(number))),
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
      const given = await source;
      const link = typeof given === "string" ? readLink(given) : null;
      const blob = new Blob([/** @type {BlobPart} */ (link?.text ?? given)]);
      if (!blob.size) throw new Error("There is nothing to open: the text is empty");
      if (blob.size > MOST_TEXT)
        throw new Error("The board opens up to 1 MiB. Split this into smaller files");
      const text = new Uint8Array(await blob.arrayBuffer());
      const list = JSON.parse(await this.#table.referee.ask(async (send) => {
        await holdText(send, text);
        return send("list_games");
      }));
      if (list.count <= 1) return this.#load(text, 1, link?.node);
      this.#text = text;
      this.#show("", list.games, list.count);
    });
  }

  /** @param {() => Promise<unknown>} work */
  #attempt(work) {
    return this.#table.run(() => work().catch((error) => this.#show(causeOf(error))));
  }

  /**
   * @param {Uint8Array} text
   * @param {number} number of the game
   * @param {number} [node]
   */
  async #load(text, number, node) {
    const table = this.#table;
    await table.begin({ mode: "study" }, async (send) => {
      await holdText(send, text);
      await send(`loadtext game ${number}`);
      if (node !== undefined) await send(`goto ${node}`);
    });
    // A game that is opened again keeps its one place on the shelf, and its review.
    const twin = shelvedGames().find(({ record }) => record === table.game.record);
    Object.assign(table.game, { ...twin, ...table.game, id: twin?.id ?? table.game.id });
    const { warnings } = table.state.record;
    if (warnings.length) table.notice = { text: warnings.map(causeOf).join(" "), tone: "fault" };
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
    if (!dialogById("open-dialog").open) dialogById("open-dialog").showModal();
  }
}

// Setting up a position by hand. After each change, the engine says whether a game can have it.
import { restore } from "../engine/referee.js";
import { TYPE_NAMES } from "../game/narration.js";
import { causeOf } from "../game/table.js";
import { addChanges } from "../parts/commands.js";
import { button, byId, fieldById, fill, setField } from "../parts/dom.js";
import { say } from "../parts/screen.js";
import { COLUMNS, pieceIcon, stacksOf, TYPE_OF_LETTER } from "../view/board.js";

/** @import {Table} from "../game/table.js" */
/** @import {Sight} from "../parts/screen.js" */
/** @import {Colour, PieceType, Stack} from "../view/board.js" */

/** What the field for the height allows. */
const TALLEST = 30;

/** @param {Stack} [stack] */
function stackText(stack) {
  if (!stack) return ".";
  const [letter] = Object.keys(TYPE_OF_LETTER).filter((key) => TYPE_OF_LETTER[key] === stack.type);
  const height = stack.height > 1 ? stack.height : "";
  return height + (stack.colour === "white" ? letter : letter.toLowerCase());
}

export class Setup {
  /** A colour and a type, or "" for the eraser. */
  #brush = "white tott";
  /** @type {string | null} Why the draft is illegal; null before it has been checked. */
  #fault = null;
  #table;
  hand = this;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    addChanges(table, {
      setUp: async () => {
        await this.#draft(table.state.position);
        await table.enter("setup");
      },
      brush: (brush) => (this.#brush = brush),
      clear: () => this.#change((stacks) => stacks.clear()),
      fixed: () => table.edit(async (send) => {
        table.game.draft = await send("newgame fixed");
        this.#fault = "";
        await restore(send, table.game);
      }),
      studyDraft: () => table.begin({ mode: "study", flipped: table.game.flipped },
        (send) => send(`setup ${this.#position}`)),
      endSetup: () => table.enter(table.game.levels ? "play" : "study"),
    });
    for (const id of ["mover", "phase"]) {
      byId(id).addEventListener("change", () => {
        const words = ["mover", "phase"].map((name) => fieldById(name).value).join(" ");
        table.run(() => this.#draft(this.#position.replace(/ .*/, ` ${words}`)));
      });
    }
    byId("position").addEventListener("input", () => {
      const text = fieldById("position").value.replaceAll("#", "?");
      table.run(async () => this.#draft(await this.#canonical(text)));
    });
  }

  get #position() {
    return this.#table.game.draft ?? this.#table.state.position;
  }

  /** @param {string} point */
  canLift(point) {
    return stacksOf(this.#position).has(point);
  }

  lift() {}

  /**
   * Puts the chosen piece on a point. On a stack that shows it already, that adds to the height.
   * @param {string} point
   */
  tap(point) {
    const [colour, type] = /** @type {[Colour, PieceType]} */ (this.#brush.split(" "));
    const chosen = Math.trunc(fieldById("height").valueAsNumber) || 1;
    return this.#change((stacks) => {
      const old = stacks.get(point);
      const height = old?.colour === colour && old.type === type ? old.height + 1 : chosen;
      if (type) stacks.set(point, { colour, type, height: Math.min(Math.max(height, 1), TALLEST) });
      else stacks.delete(point);
    });
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  drop(from, to) {
    return this.#change((stacks) => {
      const stack = stacks.get(from);
      if (stack) stacks.set(to, stack).delete(from);
    });
  }

  leave() {
    this.#fault = null;
  }

  /** @returns {Sight} */
  show() {
    const position = this.#position;
    if (this.#fault === null) this.#table.run(() => this.#draft(this.#position));
    const [, side, phase] = position.split(" ");
    setField("position", position);
    fieldById("mover").value = side;
    fieldById("phase").value = phase;
    this.#showPalette();
    const disabled = this.#fault !== "";
    const help = "Choose a piece, and put it on a point. Do it again to make the stack taller.";
    return {
      scene: { position, marks: { free: COLUMNS.flat() } },
      mover: side === "w" ? "white" : "black",
      headline: "Set up a position",
      message: [this.#fault ? say(`Not legal yet: ${this.#fault}`, "fault") : help],
      offers: [
        button("studyDraft", { class: "primary", disabled }, "Study it"),
        button("playFromHere", { disabled }, "Play it"),
        button("endSetup", {}, "Cancel"),
      ],
    };
  }

  #showPalette() {
    const brush = (/** @type {string} */ name) => ({ "aria-pressed": name === this.#brush });
    const pieces = /** @type {Colour[]} */ (["white", "black"]).flatMap((colour) =>
      Object.values(TYPE_OF_LETTER).map((type) => {
        const name = `${colour} ${type}`;
        const look = { ...brush(name), "aria-label": `${colour} ${TYPE_NAMES[type]}` };
        return button(`brush ${name}`, look, pieceIcon(colour, type), TYPE_NAMES[type]);
      }));
    fill(byId("palette"), [...pieces, button("brush", brush(""), "Remove")]);
  }

  /** @param {(stacks: Map<string, Stack>) => unknown} change */
  #change(change) {
    const stacks = stacksOf(this.#position);
    change(stacks);
    const columns = COLUMNS.map((column) =>
      column.map((point) => stackText(stacks.get(point))).join(""));
    return this.#draft(this.#position.replace(/^\S+/, columns.join("/")));
  }

  /** @param {string} text */
  #canonical(text) {
    return this.#table.referee.ask((send) => send(`check_position ${text}`));
  }

  /** @param {string} position */
  async #draft(position) {
    this.#fault = await this.#canonical(position).then(() => "", causeOf);
    this.#table.game.draft = position;
  }
}

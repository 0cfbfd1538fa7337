// Setting up a position by hand. After each change, the engine says whether a game can have it.
// The draft is kept until it is used, and the game stays as it was.
import { byId, fill } from "#js/element/dom.js";
import { pieceIcon } from "#js/element/piece.js";
import {
  boardText, FIXED_START, moverOf, stacksOf, TYPE_NAMES, TYPE_OF_LETTER,
} from "#js/element/position.js";
import { button } from "#js/viewer/commands.js";
import { COLOURS } from "#js/viewer/players.js";
import { causeOf } from "../game/tab.js";
import { addActions } from "../parts/commands.js";
import { enable, fieldById, setField } from "../parts/forms.js";
import { say } from "../parts/screen.js";

/** @import {Stack} from "#js/element/position.js" */
/** @import {Colour, PieceType} from "#js/element/types.js" */
/** @import {Tab} from "../game/tab.js" */
/** @import {Display} from "../parts/screen.js" */

/** What the field for the height allows. */
const MAX_HEIGHT = 30;

export class Setup {
  /** A colour and a type, or "" for the eraser. */
  #brush = "white tott";
  /** Why a position is illegal, or "". */
  #checked = { position: "", fault: "" };
  /** Why the text in the field is no legal position, or "". */
  #textFault = "";
  #isHeightNew = false;
  /** @type {(string | undefined)[]} */
  #earlierDrafts = [];
  #tab;
  input = this;

  /** @param {Tab} tab */
  constructor(tab) {
    this.#tab = tab;
    addActions(tab, {
      setUp: () => this.enter(),
      brush: (brush) => (this.#brush = brush),
      clear: () => this.#change((stacks) => stacks.clear()),
      fixed: () => this.#draft(FIXED_START),
      fromGame: () => this.#draft(undefined),
      undoDraft: () => {
        tab.view.draft = this.#earlierDrafts.pop();
        return this.enter();
      },
      studyDraft: async () => {
        const [position, { flipped }] = [this.#position, tab.view];
        await tab.create({}, (send) => send(`setup ${position}`));
        Object.assign(tab.view, { flipped, draft: undefined });
        tab.update();
      },
      endSetup: () => tab.enter(tab.game.players ? "play" : "study"),
    });
    byId("height").addEventListener("input", () => (this.#isHeightNew = true));
    for (const id of ["mover", "phase"]) {
      byId(id).addEventListener("change", () => {
        const words = ["mover", "phase"].map((name) => fieldById(name).value).join(" ");
        tab.run(() => this.#draft(this.#position.replace(/ .*/, ` ${words}`)));
      });
    }
    byId("position").addEventListener("input", () => {
      const text = fieldById("position").value.replaceAll("#", "?");
      tab.run(() => this.#canonical(text).then((position) => this.#draft(position),
        (error) => (this.#textFault = causeOf(error))));
    });
  }

  get #position() {
    return this.#tab.view.draft ?? this.#tab.state.position;
  }

  async enter() {
    const position = this.#position;
    this.#checked = { position, fault: await this.#canonical(position).then(() => "", causeOf) };
    this.#textFault = "";
    this.#tab.view.mode = "setup";
  }

  lift() {}

  /**
   * Puts the chosen piece on a point, at the chosen height. While that is left at 1, a stack that
   * shows the piece already grows by one.
   * @param {string} point
   */
  tap(point) {
    if (!point) return;
    const [colour, type] = /** @type {[Colour, PieceType]} */ (this.#brush.split(" "));
    const chosen = Math.max(Math.trunc(fieldById("height").valueAsNumber) || 1, 1);
    const mayGrow = chosen === 1 && !this.#isHeightNew;
    this.#isHeightNew = false;
    return this.#change((stacks) => {
      const old = stacks.get(point);
      const grows = mayGrow && old?.colour === colour && old.type === type;
      const height = Math.min(grows ? old.height + 1 : chosen, MAX_HEIGHT);
      if (type) stacks.set(point, { colour, type, height });
      else stacks.delete(point);
    });
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  release(from, to) {
    return this.#change((stacks) => {
      const stack = stacks.get(from);
      if (stack) stacks.set(to, stack).delete(from);
    });
  }

  /** @returns {Display} */
  show() {
    const position = this.#position;
    const [, side, phase] = position.split(" ");
    if (!this.#textFault) setField("position", position);
    fieldById("mover").value = side;
    fieldById("phase").value = phase;
    enable({ "undo-draft": this.#earlierDrafts.length, "from-game": this.#tab.view.draft });
    this.#showPalette();
    const fault = this.#textFault || (this.#checked.position === position && this.#checked.fault);
    const help = "Choose a piece, and put it on a point. Do it again to make the stack taller.";
    return {
      board: { position, arrows: [], movable: [...stacksOf(position).keys()] },
      mover: moverOf(position),
      headline: "Set up a position",
      message: [fault ? say(`Not legal yet: ${fault}`, "fault") : help],
      offers: [
        button("studyDraft", { class: "primary", disabled: !!fault }, "Study it"),
        button("playFromHere", { disabled: !!fault }, "Play it"),
        button("endSetup", {}, "Leave"),
      ],
    };
  }

  #showPalette() {
    const brush = (/** @type {string} */ name) => ({ "aria-pressed": name === this.#brush });
    const pieces = COLOURS.flatMap((colour) => Object.values(TYPE_OF_LETTER).map((type) => {
      const name = `${colour} ${type}`;
      const look = { ...brush(name), "aria-label": `${colour} ${TYPE_NAMES[type]}` };
      return button(`brush ${name}`, look, pieceIcon(colour, type));
    }));
    const eraser = button("brush", { ...brush(""), "aria-label": "Remove" }, "×");
    fill(byId("palette"), [...pieces, eraser]);
  }

  /** @param {(stacks: Map<string, Stack>) => unknown} change */
  #change(change) {
    const stacks = stacksOf(this.#position);
    change(stacks);
    return this.#draft(this.#position.replace(/^\S+/, boardText(stacks)));
  }

  /** @param {string} text */
  #canonical(text) {
    return this.#tab.session.aside((send) => send(`check_position ${text}`));
  }

  /** @param {string | undefined} position none for the game's */
  #draft(position) {
    this.#earlierDrafts.push(this.#tab.view.draft);
    this.#tab.view.draft = position;
    return this.enter();
  }
}

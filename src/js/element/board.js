// <tzaar-board>. It knows no rules: it is told a position and its targets, and says what the user
// did. types.d.ts describes its properties and its events.
import { Cursor } from "#js/element/cursor.js";
import { make, shadowOf } from "#js/element/dom.js";
import { Drawing } from "#js/element/drawing.js";
import { listenToPointer } from "#js/element/pointer.js";
import {
  FIXED_START, moverOf, splitTurns, stacksOf, TYPE_OF_LETTER,
} from "#js/element/position.js";
import { STYLE } from "#js/element/style.js";

/** @import {Input} from "#js/element/pointer.js" */
/** @import {Stack} from "#js/element/position.js" */
/** @import {Arrow, BoardProperties} from "#js/element/types.js" */

/** @type {(keyof BoardProperties)[]} */
const PROPERTIES = ["position", "targets", "selected", "movable", "arrows", "marks", "flipped"];

/** @type {(text: string) => Arrow[]} */
const parseArrows = (text) => splitTurns(text).map((word) => {
  const [, kind = "played", turn] = word.match(/^(?:(played|better|other|threat):)?(.*)/) ?? [];
  return /** @type {Arrow} */ ({ kind, turn });
});

/**
 * What an element shows in its place, if it was told nonsense.
 * @type {(element: Element, error: unknown) => HTMLElement}
 */
export function faultOf({ localName }, error) {
  if (!(error instanceof SyntaxError)) throw error;
  return make("p", { role: "alert" }, `${localName}: ${error.message}`);
}

class Board extends HTMLElement {
  static observedAttributes = ["position", "arrows", "flipped"];

  /** @type {BoardProperties} */
  #told = {};
  #isStale = false;
  #root = shadowOf(this, STYLE);
  #drawing = new Drawing();

  /** @type {Input} */
  #input = {
    isOn: () => !!this.#told.targets,
    canLift: (point) => this.#movable().includes(point),
    lift: (point) => this.#emit("lift", { point }) && this.#set("selected", point),
    release: (from, to) => !this.#emit("release", { from, to }) || this.#act(from, to),
    tap: (point) => {
      const origin = this.#origin();
      if (!this.#emit("tap", { point }) || this.#act(origin, point) || origin.length === 1) return;
      this.#set("selected", point !== origin && this.#movable().includes(point) ? point : "");
    },
  };

  #cursor = new Cursor(this.#drawing, this.#input);

  constructor() {
    super();
    listenToPointer(this.#drawing, this.#input);
    for (const name of PROPERTIES) {
      // A page may have set it before this script was loaded.
      this.#set(name, Reflect.get(this, name));
      Object.defineProperty(this, name, {
        get: () => this.#told[name],
        set: this.#set.bind(this, name),
      });
    }
  }

  /** @type {(name: keyof BoardProperties, old: unknown, text: string | null) => void} */
  attributeChangedCallback(name, old, text) {
    this.#set(name, name === "flipped" ? text !== null : text);
  }

  focus() {
    if (this.#input.isOn()) this.#cursor.focus();
  }

  /**
   * All that a page sets in one go is drawn once. A new position lets go of the picked stack.
   * @type {(name: keyof BoardProperties, value: unknown) => void}
   */
  #set(name, value) {
    const { position, selected } = this.#told;
    if (name === "position" && value !== position && selected?.length === 2)
      this.#told.selected = "";
    Object.assign(this.#told, { [name]: value });
    if (!this.#isStale) queueMicrotask(() => this.#draw());
    this.#isStale = true;
  }

  /** @type {(type: string, detail: object) => boolean} false if the page cancelled it */
  #emit(type, detail) {
    return this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, cancelable: true }));
  }

  /** The picked stack or, while placing, the chosen piece; once those are used up, the next. */
  #origin() {
    const { selected, targets } = this.#told;
    const letters = Object.keys(TYPE_OF_LETTER).filter((letter) => targets?.[letter]);
    if (letters.length) return letters.find((letter) => letter === selected) ?? letters[0];
    return selected?.length === 2 ? selected : "";
  }

  #movable() {
    const { movable, targets } = this.#told;
    return movable ?? Object.keys(targets ?? {}).filter((origin) => origin.length === 2);
  }

  /** @type {(origin: string, to: string) => boolean} false if that is no target */
  #act(origin, to) {
    if (!this.#told.targets?.[origin]?.includes(to)) return false;
    const isPlacement = origin in TYPE_OF_LETTER;
    if (!isPlacement) this.#set("selected", "");
    this.#emit("action", { action: origin + (isPlacement ? "@" : "-") + to });
    return true;
  }

  /** @param {Map<string, Stack>} stacks */
  #marks(stacks) {
    const [origin, targets] = [this.#origin(), this.#told.targets ?? {}];
    const reached = targets[origin] ?? [];
    const isOwn = (/** @type {string} */ point) =>
      stacks.get(point)?.colour === stacks.get(origin)?.colour;
    return {
      // Beside a stack that cannot move, those that can are ringed.
      ringed: origin && !targets[origin] ? Object.keys(targets) : [],
      movable: Object.keys(targets),
      selected: [origin],
      free: reached.filter((point) => !stacks.has(point)),
      capture: reached.filter((point) => stacks.has(point) && !isOwn(point)),
      stacking: reached.filter((point) => stacks.has(point) && isOwn(point)),
      ...this.#told.marks,
    };
  }

  #draw() {
    this.#isStale = false;
    const [position, arrows] = [this.#told.position || FIXED_START, this.#told.arrows ?? []];
    const drawing = this.#drawing;
    try {
      const stacks = stacksOf(position);
      drawing.showGround(!!this.#told.flipped);
      drawing.showStacks(stacks);
      drawing.showArrows(typeof arrows === "string" ? parseArrows(arrows) : arrows,
        moverOf(position));
      this.#cursor.show(stacks, this.#marks(stacks));
      if (!drawing.svg.parentNode) this.#root.replaceChildren(drawing.svg);
    } catch (error) {
      this.#root.replaceChildren(faultOf(this, error));
    }
  }
}

customElements.define("tzaar-board", Board);

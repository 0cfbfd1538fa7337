// The game that this tab shows, and its view of it. All that the user does waits its turn in `run`.
//
// Only `edit` and `update` write the game, and the tab that wrote last owns it: there alone the
// clocks run and the computer moves. Other tabs follow what it writes.
import { counted, resultText, SIDES } from "#js/viewer/words.js";
import { messageOf } from "../engine/connection.js";
import { endOfLine, looseAction, mainLineOf } from "../engine/protocol.js";
import { restore } from "../engine/record-session.js";
import { findGame, findReview, retryUnsavedGames, saveGame } from "../storage/games.js";
import { randomId } from "../storage/storage.js";
import { firstView, saveView } from "../storage/views.js";

/** @import {Send, State} from "../engine/protocol.js" */
/** @import {RecordSession} from "../engine/record-session.js" */
/** @import {Game, StoredReview} from "../storage/games.js" */
/** @import {View} from "../storage/views.js" */

/** @typedef {{text: string, tone: "fault" | "faint"}} Notice */

const MAX_UNDO = 20;

/**
 * The engine's error without its fixed phrase, as a sentence.
 * @param {unknown} error
 */
export function causeOf(error) {
  const cause = messageOf(error).replace(/^(illegal \w+|syntax error|cannot load file): /, "");
  return cause.replace(/^[a-z](?!\d)/, (letter) => letter.toUpperCase()).replace(/\.?$/, ".");
}

/**
 * @param {State} state
 * @returns {{title: string, summary: string}} how the list of games shows it
 */
function labelsOf(state) {
  const { result } = state.record;
  const turns = endOfLine(state);
  const end = result ? resultText(result) : "Unfinished";
  return {
    title: `${state.white.name ?? SIDES.white} – ${state.black.name ?? SIDES.black}`,
    summary: turns || result ? `${end} · ${counted(turns, "turn")}` : "A position",
  };
}

/**
 * @param {{state: State, record: string}} loaded
 * @param {Partial<Game>} details
 * @returns {Game} one that is not stored yet
 */
export function makeGame({ state, record }, details) {
  const stamps = { id: randomId(), revision: "", date: Date.now(), changed: 0 };
  return { format: 2, ...stamps, ...details, ...labelsOf(state), record };
}

/**
 * The end of the main line, where the game itself stands.
 * @param {Send} send
 */
export async function goToEnd(send) {
  await send("goto 0");
  await send("goto end");
}

export class Tab {
  // Nothing reads these three before the first game is open.
  game = /** @type {Game} */ ({});
  view = /** @type {View} */ ({});
  state = /** @type {State} */ ({});
  /** @type {StoredReview | undefined} The game's last, which may be of another main line. */
  lastReview;
  /** @type {Notice | null} What the last action had to say. */
  notice = null;
  /** @type {string | undefined} A position that the engine has yet to confirm. */
  preview;
  showsThreats = false;
  #queue = Promise.resolve();
  #pending = 0;
  #listener;

  /**
   * @param {RecordSession} session
   * @param {{redraw(): void, replaceDeleted(): Promise<unknown>}} listener
   */
  constructor(session, listener) {
    this.session = session;
    this.#listener = listener;
  }

  /** The side of the one person who plays against the computer. */
  get you() {
    const { white, black } = this.game.players ?? {};
    return !white === !black ? null : white ? "black" : "white";
  }

  get isOwner() {
    return this.view.revision === this.game.revision;
  }

  /** Running clocks are in the view: a tick that wrote the game could undo another tab's turn. */
  get clocks() {
    return (this.isOwner && this.view.clocks) || this.game.clocks;
  }

  /** In the other modes, the board has a position of its own. */
  get showsGame() {
    return this.view.mode === "play" || this.view.mode === "study";
  }

  get isBusy() {
    return this.#pending > 0;
  }

  /** The review, unless the main line has changed since. */
  get review() {
    return this.lastReview?.line === mainLineOf(this.state) ? this.lastReview : undefined;
  }

  /**
   * Runs an action once the earlier ones are done. If it fails, the page says why.
   * @param {() => unknown} action
   */
  run(action) {
    return this.#enqueue(async () => {
      this.notice = null;
      await this.#follow();
      await action();
    }, true);
  }

  /**
   * As `run`, for what the user did not ask for.
   * @param {() => unknown} [work]
   */
  refresh(work) {
    return this.#enqueue(async () => {
      await this.#follow();
      await work?.();
    }, false);
  }

  redraw() {
    if (this.game.id) this.#listener.redraw();
  }

  /**
   * Shows a game. Like all that follow, this is for use within `run`.
   * @param {Game} game
   * @param {Partial<View>} [wanted] in place of its first view
   */
  async open(game, wanted) {
    const first = firstView(game);
    const { draft = first.draft, puzzle } = this.view;
    const view = { ...first, draft, puzzle, ...wanted, id: game.id };
    if (view.mode === "retry") view.mode = "study";
    const cursor = view.mode === "play" ? {} : view;
    const { state } = await this.session.edit((send) =>
      restore(send, { ...cursor, record: game.record }));
    const lastReview = findReview(game.id);
    Object.assign(this, { game, view, state, lastReview });
  }

  /**
   * Shows a new game, which is stored at its first change.
   * @param {Partial<Game>} details
   * @param {(send: Send) => Promise<unknown>} work gives it its record
   */
  async create(details, work) {
    const loaded = await this.session.edit(work);
    this.game = makeGame(loaded, details);
    const { draft, puzzle } = this.view;
    this.view = { ...firstView(this.game), draft, puzzle, revision: "" };
    this.state = loaded.state;
    this.lastReview = undefined;
  }

  /**
   * Changes the record, or only the cursor.
   * @param {(send: Send) => Promise<unknown>} work
   * @param {(state: State) => Partial<Game>} [more] what else changes with the record
   * @param {string} [loss] what is destroyed, if that is to be offered for undoing
   */
  async edit(work, more, loss) {
    const { node } = this.state;
    const { state, record } = await this.session.edit(work);
    const [game, view] = [{ ...this.game, clocks: this.clocks }, this.view];
    if (record !== game.record) {
      if (!this.update({ record, ...labelsOf(state), ...more?.(state) })) {
        await this.#follow(true);
        throw new Error("This game has changed in another tab");
      }
      view.undo = loss ? [...view.undo ?? [], { what: loss, game, node }].slice(-MAX_UNDO) : [];
    }
    this.state = state;
  }

  /**
   * Draws a position at once, since the engine may be slow to answer while it searches.
   * @param {string | undefined} position the one that is expected, if that is known
   * @param {() => Promise<unknown>} work leads there
   */
  withPreview(position, work) {
    this.preview = position;
    this.redraw();
    return work().finally(() => (this.preview = undefined));
  }

  /** @param {string[]} commands */
  send(...commands) {
    return this.edit(async (send) => {
      for (const command of commands) await send(command);
    });
  }

  /**
   * Writes the game, and so owns it; unless another tab has changed its record, or deleted it.
   * @param {Partial<Game>} changes
   */
  update(changes = {}) {
    retryUnsavedGames();
    const { id, revision, record } = this.game;
    const stored = findGame(id);
    if (stored ? stored.record !== record : revision) return false;
    const stamps = { changed: Date.now(), revision: stored?.revision ?? "" };
    // A new game may have stood on the board for days before its first turn.
    const date = this.game.players && !stored ? Date.now() : this.game.date;
    saveGame(this.game = { ...this.game, date, clocks: this.clocks, ...changes, ...stamps });
    const written = { id, revision: this.game.revision, blank: undefined, clocks: undefined };
    Object.assign(this.view, written);
    saveView(this.view, false);
    return true;
  }

  /** Until the next write, no tab owns the game, and so it stands still. */
  disown() {
    this.view.revision = undefined;
  }

  /** Brings back what the last loss destroyed. */
  async undo() {
    const steps = this.view.undo ?? [];
    const { game, node } = steps[steps.length - 1];
    const cursor = this.view.mode === "play" ? {} : { node };
    const { clocks, formerResults } = game;
    await this.edit((send) => restore(send, { ...cursor, record: game.record }),
      () => ({ clocks, formerResults }));
    this.view.undo = steps.slice(0, -1);
  }

  /** @param {View["mode"]} mode */
  async enter(mode) {
    if (mode === "play") await this.edit(goToEnd);
    this.view.mode = mode;
  }

  /**
   * @param {() => Promise<unknown>} work
   * @param {boolean} isUsed
   */
  #enqueue(work, isUsed) {
    this.#pending++;
    return this.#queue = this.#queue.then(async () => {
      await work().catch((error) => (this.notice = { text: causeOf(error), tone: "fault" }));
      this.#pending--;
      if (!this.game.id) return;
      const { game, state } = this;
      const blank = game.changed ? undefined : game;
      Object.assign(this.view, { id: game.id, blank, node: state.node, half: looseAction(state) });
      saveView(this.view, isUsed);
      this.redraw();
    }).catch(reportError);
  }

  /** Takes up what other tabs have done to the game. */
  async #follow(mustLoad = false) {
    const { game, view, state, isOwner } = this;
    if (!game.id) return;
    retryUnsavedGames();
    if (isOwner) view.revision = game.revision;
    const stored = findGame(game.id) ?? (game.revision ? undefined : game);
    if (!stored) {
      await this.#listener.replaceDeleted();
      throw new Error("The game that was here was deleted in another tab");
    }
    if (stored.record === game.record && !mustLoad) {
      this.game = stored;
      return;
    }
    const node = state.node === endOfLine(state) ? undefined : state.node;
    await this.open(stored, { ...view, mode: view.mode, node, half: undefined, undo: [] });
  }
}

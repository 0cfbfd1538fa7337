// Puts the page together, for an engine that is reached in any way.
//
// All that the user does is an action, which the tab runs in its turn. After each, the mode of the
// moment says what to show and what to search, and the screen and the search are made to match.
import { byId } from "#js/element/dom.js";
import { offerGames, showBackupDue } from "./dialogs/games.js";
import { offerHelp } from "./dialogs/help.js";
import { offerNewGames, startGame } from "./dialogs/new-game.js";
import { Opener } from "./dialogs/open.js";
import { Progress } from "./dialogs/progress.js";
import { withdrawQuestion } from "./dialogs/question.js";
import { offerSharing } from "./dialogs/share.js";
import { Connection } from "./engine/connection.js";
import { RecordSession } from "./engine/record-session.js";
import { loadScale } from "./engine/scale.js";
import { SearchSession } from "./engine/search-session.js";
import { pageAddress } from "./game/links.js";
import { causeOf, Tab } from "./game/tab.js";
import { MoveInput } from "./modes/move-input.js";
import { Play } from "./modes/play.js";
import { Puzzles } from "./modes/puzzles.js";
import { Retry } from "./modes/retry.js";
import { Setup } from "./modes/setup.js";
import { Study } from "./modes/study.js";
import { addActions, addCommands, offerCommands } from "./parts/commands.js";
import { Screen } from "./parts/screen.js";
import { TurnList } from "./parts/turns.js";
import { hasUnsavedGames } from "./storage/games.js";
import { read, write } from "./storage/storage.js";
import { lastView } from "./storage/views.js";

/** @import {Session} from "./engine/protocol.js" */
/** @import {MovingMode} from "./modes/move-input.js" */
/** @import {Mode} from "./parts/screen.js" */

/** @param {string} cause */
function showTrouble(cause) {
  Object.assign(byId("trouble"), { textContent: cause, hidden: !cause });
  byId("main").inert = !!cause;
}

const fetchPuzzles = async () => (await fetch("puzzles.jsonl")).text();

class Page {
  /** @type {{mode?: Mode, id?: string, isOver?: boolean}} */
  #shown = {};

  /**
   * @param {() => Promise<Session>} connect
   * @param {() => Promise<string>} loadPuzzles
   */
  constructor(connect, loadPuzzles) {
    /** @type {Connection[]} */
    const connections = [0, 1].map(() => new Connection(connect, () => {
      showTrouble(connections[0].trouble || connections[1].trouble);
      tab.redraw();
    }));
    /** @type {Tab} */
    const tab = this.tab = new Tab(new RecordSession(connections[0]), this);
    this.search = new SearchSession(connections[1], (error) => tab.refresh(() => {
      throw new Error(`The engine could not search: ${causeOf(error)}`);
    }));
    /** @type {MoveInput} */
    const input = new MoveInput(tab, () => /** @type {MovingMode} */ (this.modes[tab.view.mode]));
    this.modes = {
      play: new Play(tab, input),
      study: new Study(tab, input),
      retry: new Retry(tab, input),
      puzzle: new Puzzles(tab, input, loadPuzzles),
      setup: new Setup(tab),
    };
    this.screen = new Screen(tab, () => this.modes[tab.view.mode].input);
    this.turns = new TurnList(tab);
    this.progress = new Progress(tab);
    addActions(tab, {
      flip: () => (tab.view.flipped = !tab.view.flipped),
      undo: () => tab.undo(),
    });
    addCommands({ moveNow: () => this.search.hurry(), reload: () => location.reload() });
    offerNewGames(tab, this.screen);
    offerSharing(tab, this.screen);
    offerGames(tab);
    offerHelp();
    offerCommands();
  }

  redraw() {
    const { game: { id }, state, view } = this.tab;
    const [old, mode, isOver] = [this.#shown, this.modes[view.mode], !!state.record.result];
    this.#shown = { mode, id, isOver };
    if (old.mode !== mode || old.id !== id) {
      old.mode?.leave?.();
      this.screen.showMode();
    }
    if (old.id !== id || old.isOver !== isOver) {
      withdrawQuestion();
      showBackupDue();
    }
    const display = mode.show();
    this.screen.show(display);
    this.turns.show();
    this.search.want(this.progress.job() ?? display.job);
  }

  replaceDeleted() {
    return startGame(this.tab);
  }

  /** A game that no longer loads stays in My games, from where it can still be saved. */
  async resume() {
    const { tab, modes } = this;
    const last = lastView();
    try {
      const mode = last?.view.mode === "play" ? "play" : "study";
      if (last) await tab.open(last.game, { ...last.view, mode });
    } finally {
      if (!tab.game.id) await startGame(tab);
    }
    if (last?.view.mode === "setup") await modes.setup.enter();
    if (last?.view.mode === "puzzle") await modes.puzzle.enter();
  }
}

/** @param {Tab} tab */
function listenToBrowser(tab) {
  addEventListener("storage", () => tab.refresh());
  document.addEventListener("visibilitychange", () => tab.refresh());
  document.addEventListener("close", () => tab.refresh(), true);
  addEventListener("hashchange", () => location.reload());
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  addEventListener("beforeunload", (event) => hasUnsavedGames() && event.preventDefault());
}

/**
 * @param {() => Promise<Session>} connect
 * @param {Promise<Blob>} [file] to open
 */
export async function startPage(connect, file, loadPuzzles = fetchPuzzles) {
  const page = new Page(connect, loadPuzzles);
  const { tab } = page;
  const opener = new Opener(tab);
  listenToBrowser(tab);

  // The address is left bare, so that a reload does not open its game again. Until the engine has
  // read the link, the tab keeps it: the user may first have to go to another address.
  const hasLink = /[#&](game|position)=/.test(location.hash);
  const link = hasLink ? location.href : read("sessionStorage", "link");
  write("sessionStorage", "link", link);
  history.replaceState(null, "", pageAddress());

  tab.view.draft = lastView()?.view.draft;
  tab.refresh(() => tab.session.aside(loadScale));
  for (const source of [file, link]) if (source) await opener.open(source);
  write("sessionStorage", "link", undefined);
  if (!tab.game.id) await tab.run(() => page.resume());
  if (!tab.game.id) showTrouble(`The engine could not start a game: ${tab.notice?.text}`);
}

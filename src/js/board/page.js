// Puts the page together, for an engine that is reached in any way.
//
// All that the user does is a change, which the table runs in its turn. After each, the mode of the
// moment says what to show and what to search, and the screen and the thinker are made to match.
import { offerGames } from "./dialogs/games.js";
import { offerHelp } from "./dialogs/help.js";
import { offerNewGames, startGame } from "./dialogs/new-game.js";
import { Opener } from "./dialogs/open.js";
import { offerSharing } from "./dialogs/share.js";
import { Link } from "./engine/link.js";
import { Referee } from "./engine/referee.js";
import { Thinker } from "./engine/thinker.js";
import { pageAddress } from "./game/links.js";
import { gameToResume } from "./game/shelf.js";
import { causeOf, Table } from "./game/table.js";
import { Mover } from "./modes/mover.js";
import { Play } from "./modes/play.js";
import { Retry } from "./modes/retry.js";
import { judgementsOf } from "./modes/review.js";
import { Setup } from "./modes/setup.js";
import { Study } from "./modes/study.js";
import { addChanges, listenForCommands } from "./parts/commands.js";
import { byId } from "./parts/dom.js";
import { Screen } from "./parts/screen.js";
import { TurnList } from "./parts/turns.js";

/** @import {Session} from "./engine/protocol.js" */
/** @import {Player} from "./modes/mover.js" */
/** @import {Mode} from "./parts/screen.js" */

/** @param {string} cause */
function showTrouble(cause) {
  Object.assign(byId("trouble"), { textContent: cause, hidden: !cause });
  byId("main").inert = !!cause;
}

/**
 * @param {Table} table
 * @param {Thinker} thinker
 * @returns {() => void} what redraws the page
 */
function assemble(table, thinker) {
  /** @type {Mover} */
  const mover = new Mover(table, () => /** @type {Player} */ (modes[table.game.mode]));
  const modes = {
    play: new Play(table, thinker, mover),
    study: new Study(table, mover),
    retry: new Retry(table, mover),
    setup: new Setup(table),
  };
  const screen = new Screen(table, () => modes[table.game.mode].hand);
  const turns = new TurnList(table);
  addChanges(table, {
    study: () => table.enter("study"),
    flip: () => (table.game.flipped = !table.game.flipped),
  });
  /** @type {{mode?: Mode, game?: unknown}} */
  let shown = {};
  return () => {
    const { game } = table;
    const mode = modes[game.mode];
    if (shown.mode !== mode || shown.game !== game) {
      shown.mode?.leave?.();
      screen.showMode();
    }
    shown = { mode, game };
    const sight = mode.show();
    screen.show(sight);
    turns.show(judgementsOf(table));
    thinker.want(sight.job);
  };
}

/**
 * A game that no longer loads stays on the shelf, from where it can still be saved.
 * @param {Table} table
 */
async function resumeOrStart(table) {
  const game = gameToResume();
  try {
    if (game) await table.resume(game);
  } finally {
    if (!table.game.id) await startGame(table);
  }
}

/**
 * @param {() => Promise<Session>} connect
 * @param {Promise<Blob>} [file] to open
 */
export async function startPage(connect, file) {
  const table = new Table(new Referee(new Link(connect, showTrouble)), () => redraw());
  const thinker = new Thinker(new Link(connect, showTrouble), (error) =>
    table.tell({ text: `The engine could not search: ${causeOf(error)}`, tone: "fault" }));
  const redraw = assemble(table, thinker);
  const opener = new Opener(table);
  offerNewGames(table);
  offerGames(table);
  offerSharing(table);
  offerHelp();
  listenForCommands();

  document.addEventListener("visibilitychange", () => {
    table.redraw();
    table.keep();
  });
  addEventListener("hashchange", () => location.reload());
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

  const source = file ?? (/[#&](game|position)=/.test(location.hash) && location.href);
  // The address is left bare, so that a reload does not open its game again.
  history.replaceState(null, "", pageAddress());
  if (source) await opener.open(source);
  if (!table.game.id) await table.run(() => resumeOrStart(table));
  if (!table.game.id) showTrouble(`The engine could not start a game: ${table.notice?.text}`);
}

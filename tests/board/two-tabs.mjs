// Random actions in two tabs, with reloads, a server that stops and full storage. After each, no
// game has changed but by a player's own act. TZAAR_SEEDS and TZAAR_STEPS choose other runs.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP } from "../support/browser.mjs";
import { eventually } from "./driver.mjs";
import { withBoard } from "./harness.mjs";
import { serve } from "./ways.mjs";

const { TZAAR_SEEDS = "1", TZAAR_STEPS = 28 } = process.env;

function randomPicker(seed) {
  let state = seed * 7919;
  return (list) => list[(state = state * 48271 % 2147483647) % list.length];
}

const mainLineOf = (record) =>
  [...record.split(")")[0].matchAll(/;[WB]\[(.*?)\]/g)].map(([, turn]) => turn);

/** Presses a button if it can be pressed now, and tells whether it could. */
async function tryPress(board, name) {
  const button = board.button(name).first();
  const canPress = await button.isVisible() && await button.isEnabled();
  if (canPress) await button.click();
  return canPress;
}

/** What a tab would list in My games, and which of those it shows. */
async function gamesOf(board) {
  const unsaved = await board.page.evaluate(() =>
    JSON.parse(sessionStorage["tzaar.unsaved"] ?? "[]"));
  const [shared, view] = [await board.storedGames(), await board.view()];
  const games = { ...shared, ...Object.fromEntries(unsaved.map((game) => [game.id, game])) };
  return { games, shared, unsaved, view, shown: games[view.id] ?? view.blank };
}

/** Each is given a tab. These must change no game. */
const LOOKS = {
  reload: (board) => board.reload(),
  back: (board) => tryPress(board, "Previous turn"),
  study: (board) => tryPress(board, "Study"),
  play: (board) => tryPress(board, "Play"),
  async edit(board, { pick }) {
    await board.menu("Set up a position");
    await board.says(/Set up/);
    await board.tap(pick(["a1", "c3", "e4"]));
  },
  async reopen(board, { pick }) {
    await board.menu("My games");
    const entry = pick(await board.page.locator("#games .entry").all());
    await (entry ? entry.click() : board.press("Close"));
  },
  newGame: (board, { pick }) => board.newGame({ players: "people", clock: pick(["on", "off"]) }),
  fill: (board) => board.fillStorage(),
  free: (board) => board.freeStorage(),
  async restartServer(board, run) {
    await run.server.stop(run.pick(["SIGKILL", "SIGTERM"]));
    await board.page.reload().catch(() => {});
    const other = run.boards.find((one) => one !== board);
    const clocks = async () => {
      const { games, view } = await gamesOf(other);
      return [view, ...Object.values(games)].map((holder) => holder.clocks);
    };
    // The tab takes a moment to notice, and then writes the time that had run until then.
    await eventually(async () => {
      const before = await clocks();
      await other.page.waitForTimeout(1200);
      assert.deepEqual(await clocks(), before);
    });
    run.server = await serve(run.server.port);
    await eventually(() => board.page.goto(run.server.url)); // the error page retries by itself
    await board.page.locator("#status").waitFor();
    await other.page.locator("#trouble").waitFor({ state: "hidden" });
  },
};

/** These change the game that the tab shows, unless they give false. */
const ACTS = {
  async move(board, { pick }) {
    await board.press("Play");
    await board.says(/'s turn|Paused|wins/, "#headline");
    await board.shows(async () => (await board.view()).node, (await board.turns()).length);
    if (/wins/.test(await board.text("#headline"))) return false;
    const tried = await board.variations();
    // Taking up a turn that was tried can leave the record's text as it is.
    return !tried.length && board.playAny(pick);
  },
  async takeBack(board) {
    const isOver = /won/.test(await board.text("#turns"));
    if (!await tryPress(board, "Take back")) return false;
    if (isOver) await board.press("Yes, take it back");
  },
  async resign(board, { pick }) {
    return await tryPress(board, "Resign") && board.press(pick(["White resigns", "Black resigns"]));
  },
  undo: (board) => tryPress(board, /^Bring back/),
  async comment(board, { step }) {
    const field = board.page.getByLabel("Comment");
    return await field.isVisible() && field.fill(`step ${step}`);
  },
};

async function deleteAnother(board, { pick }) {
  await board.menu("My games");
  const button = pick(await board.page.locator("[data-do=deleteGame]:enabled").all());
  const id = await button?.getAttribute("data-with");
  await button?.click();
  if (id) await board.press("Yes, delete");
  await board.press("Close");
  return id;
}

const versionOf = ({ record, date }) => `${date} ${record}`;

/** Compares all games with how they were, but for the one that a player changed or deleted. */
function assertKept(before, after, changed) {
  const [old, fresh] = [before, after]
    .map((tabs) => tabs.flatMap(({ games }) => Object.values(games)));
  const [oldVersions, versions] = [old, fresh].map((games) => new Set(games.map(versionOf)));
  for (const game of fresh) {
    const isActed = game.id === changed || after.some(({ view }) => changed && view.id === game.id);
    assert.ok(isActed || oldVersions.has(versionOf(game)), `nobody played ${game.record}`);
  }
  const unsaved = before.flatMap((tab) => tab.unsaved);
  const running = [...before, ...after].map(({ view }) => view.id);
  for (const game of old.filter(({ id }) => id !== changed)) {
    // Once there is room, a game gives way to the later turns that a tab has kept.
    const isOutdated = !unsaved.includes(game) && unsaved.some(({ id }) => id === game.id);
    assert.ok(isOutdated || versions.has(versionOf(game)), `lost ${game.record}`);
    if (!running.includes(game.id) && !unsaved.some(({ id }) => id === game.id))
      assert.deepEqual(fresh.find(({ id }) => id === game.id), game);
  }
}

/** Actions are drawn without being put back, so that even a short run has them all. */
function drawAction({ pick, pile }) {
  if (!pile.length)
    pile.push(...Object.keys({ ...LOOKS, ...ACTS }), "delete", ...Array(8).fill("move"));
  return pile.splice(pick([...pile.keys()]), 1)[0];
}

async function takeStep(run, before, deleted) {
  const { boards, pick } = run;
  const index = pick([0, 0, 1]);
  const { shown } = before[index];
  // A game against the computer takes the place of a deleted one, and would change by itself.
  const name = shown.players.black ? "newGame" : drawAction(run);
  run.log.push(`${name} in tab ${index}`);
  await LOOKS[name]?.(boards[index], run);
  const hasActed = name in ACTS && await ACTS[name](boards[index], run) !== false;
  const gone = name === "delete" && await deleteAnother(boards[index], run);
  if (gone) deleted.add(gone);
  return eventually(async () => {
    const after = await Promise.all(boards.map(gamesOf));
    assert.deepEqual(after[0].shared, after[1].shared);
    if (hasActed) assert.notEqual(after[index].shown.record, shown.record);
    for (const [at, tab] of after.entries()) {
      assert.deepEqual(await boards[at].turns(), mainLineOf(tab.shown.record));
      assert.deepEqual([...deleted].filter((id) => tab.games[id]), []);
    }
    assertKept(before, after, gone || (hasActed && shown.id));
    return after;
  });
}

for (const seed of TZAAR_SEEDS.split(" ")) {
  test(`two tabs, with the seed ${seed}`, async (context) => {
    const run = { pick: randomPicker(Number(seed)), server: await serve(), log: [], pile: [] };
    context.after(() => run.server.stop());
    await withBoard(run.server.url, DESKTOP, async (board) => {
      await board.page.evaluate(() => localStorage.setItem("tzaar.analysis", "false"));
      await board.reload();
      await board.newGame({ players: "people", clock: "on" });
      run.boards = [board, await board.openTab(run.server.url)];
      for (const { page } of run.boards) page.on("dialog", (dialog) => dialog.accept());
      let games = await Promise.all(run.boards.map(gamesOf));
      const deleted = new Set();
      for (run.step = 0; run.step < TZAAR_STEPS; run.step++) {
        games = await takeStep(run, games, deleted).catch((cause) => {
          console.log(run.log.join("\n"));
          throw cause;
        });
      }
    });
  });
}

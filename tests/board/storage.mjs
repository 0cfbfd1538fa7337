// What the browser keeps: across tabs, with full storage, and from each release.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { boardTest, THROWN, way } from "./harness.mjs";

/** Files as each release's page left them. Add others, and change none. */
const frozen = (name) => readFileSync(new URL(`frozen/${name}.json`, import.meta.url));

async function beginTwoPeople(board, choices) {
  await board.newGame({ players: "people", ...choices });
  await board.play("a5-a4", "a3-a4");
  await board.hasTurns("a5-a4", "a3-a4");
}

async function reopen(board, name) {
  await board.menu("My games");
  await board.press(name);
}

async function upgradeFrom(board, areas) {
  await board.page.evaluate((areas) => {
    localStorage.removeItem("tzaar.view");
    sessionStorage.clear();
    for (const [area, entries] of Object.entries(areas)) Object.assign(window[area], entries);
    // The page that is leaving would write its own view over them.
    Storage.prototype.setItem = () => {};
  }, areas);
  await board.reload();
}

boardTest("what release 0.2 stored opens whole, and looking leaves it as it is", async (board) => {
  const { localStorage, sessionStorage, links } = JSON.parse(frozen("storage-0.2"));
  for (const areas of [{ localStorage, sessionStorage }, { localStorage }]) {
    await upgradeFrom(board, areas);
    await board.says(/Set up a position/);
    assert.deepEqual(await board.stacks(), ["c3, white Tzaar, height 2"]);
  }
  const before = await board.storedGames();
  await board.press("Play");
  await board.says(/Paused/);
  await board.hasTurns("a5-a4", "a3-a4");
  assert.deepEqual(await board.clocks(), ["30:07", "29:55"]);
  await board.says(/Black/, ".near");

  await reopen(board, /^Åsa – Bob/);
  await board.says(/a1-a2\s+wins at once/, "#turns");
  await board.says(/White: 1\swin thrown away.*best play/s, "#findings");
  assert.equal(await board.page.getByRole("switch").getAttribute("aria-checked"), "false");
  await reopen(board, /^White – Level 1/);
  await board.says(/Black wins.*White resigned/s);
  await reopen(board, /^Level 2/);
  await board.says(/Paused/);
  await reopen(board, /^White – Black.*out of time/);
  await board.shows(() => board.clocks(), ["0:03.0", "0:00.0"]);
  await board.press("New game");
  assert.equal(await board.page.getByLabel("Minutes each").inputValue(), "30");
  await board.press("Close");
  await board.open(`https://example.org/${links.game}`);
  await board.says(/a1-a2$/, "#turns [aria-current=true]");
  assert.deepEqual(await board.storedGames(), before);

  await board.page.getByLabel("Comment").fill("still");
  await board.says(/still/, "#turns");
  await board.reload();
  await board.says(/White: 1\swin thrown away/, "#findings");
  await reopen(board, /^White – Black\s*Unfinished/);
  await board.play("pass");
  await board.hasTurns("a5-a4", "a3-a4,pass");
  const dates = (games) => Object.values(games).map(({ id, date }) => [id, date]);
  assert.deepEqual(dates(await board.storedGames()), dates(before));
  await board.open(`https://example.org/${links.position}`);
  await board.shows(async () => (await board.stacks()).length, 7);
});

async function assertHasFrozenGames(board) {
  await board.menu("My progress");
  await board.says(/rating is 877.*from 2\sgames and puzzles.*In 1\sreviewed game/s,
    "#progress-dialog");
  await board.press("Close");
  await reopen(board, /^Åsa – Bob/);
  await board.says(/a note/, "#turns");
  await reopen(board, /^White – Rating 1125/);
  await board.press("Study");
  await board.says(/You: accuracy 27%; 2\sinaccuracies, 2\sblunders/, "#findings");
  await reopen(board, /^White – Black/);
  await board.hasTurns("a5-a4", "a3-a4");
  await board.shows(async () => (await board.clocks())[0], "30:07");
}

boardTest("what release 0.3 stored opens whole", async (board) => {
  await upgradeFrom(board, JSON.parse(frozen("storage-0.3")));
  await board.hasTurns("a5-a4", "a3-a4");
  await assertHasFrozenGames(board);
});

boardTest("a backup of release 0.3 opens whole", async (board) => {
  await board.chooseFile(frozen("backup-0.3"));
  await board.says(/Added 3 of the file's 3/, "#games-news");
  await board.press("Close");
  await assertHasFrozenGames(board);
});

boardTest("a closed tab loses no game, even in mid-turn", async (board) => {
  await beginTwoPeople(board);
  await board.page.close();
  const next = await board.openTab(way.url);
  await next.play("pass");
  await next.hasTurns("a5-a4", "a3-a4,pass");
});

boardTest("a game is run by the tab that moved last, and the other follows", async (board) => {
  await beginTwoPeople(board, { clock: "on" });
  const other = await board.openTab(way.url);
  await other.says(/Paused/);
  await other.play("a2-a1");
  await board.hasTurns("a5-a4", "a3-a4,a2-a1");
  await board.press("Continue the game");
  await other.says(/Paused/);
  await board.reload();
  await board.says(/White's turn/);
  assert.equal(Object.keys(await board.storedGames()).length, 1);
});

boardTest("a game that another tab has open stays deleted", async (board) => {
  await beginTwoPeople(board);
  const other = await board.openTab(way.url);
  await other.open(THROWN);
  await other.menu("My games");
  await other.press(/^Delete White/);
  await other.press("Yes, delete");
  await board.says(/deleted in another tab/);
  await board.reload();
  const titles = Object.values(await board.storedGames()).map(({ title }) => title);
  assert.deepEqual(titles, ["Ann – Bob"]);
});

boardTest("with full storage, the tab keeps the turns until there is room", async (board) => {
  board.page.on("dialog", (dialog) => dialog.accept());
  await beginTwoPeople(board);
  await board.fillStorage();
  await board.play("a2-a1");
  await board.page.getByText("storage is full").waitFor();
  await board.reload();
  await board.hasTurns("a5-a4", "a3-a4,a2-a1");
  await board.freeStorage();
  await board.press("Study");
  await board.page.getByText("storage is full").waitFor({ state: "hidden" });
  assert.match(Object.values(await board.storedGames())[0].record, /a2-a1/);
});

boardTest("a game that was open beside the editor reopens as the game", async (board) => {
  await beginTwoPeople(board);
  await board.menu("Set up a position");
  await board.press("Empty board");
  await board.open(THROWN);
  await reopen(board, /^White – Black/);
  await board.says(/Black's turn/);
});

boardTest("the page says when a backup is due", async (board) => {
  await beginTwoPeople(board);
  assert.ok(await board.page.locator("#backup-due").isHidden());
  await board.page.clock.setSystemTime(Date.now() + 4 * 24 * 3600 * 1000);
  await board.reload();
  await board.says(/Not backed up yet: 1 game/, "#backup-due");
  await board.saved("Save a backup");
  assert.ok(await board.page.locator("#backup-due").isHidden());
});

// Games going in and out: files, links, pictures and backups.
import assert from "node:assert/strict";
import { boardTest, DUEL, THROWN } from "./harness.mjs";

async function beginTwoPeople(board) {
  await board.newGame({ players: "people" });
  await board.play("a5-a4", "a3-a4");
  await board.hasTurns("a5-a4", "a3-a4");
}

async function linkTo(board, what) {
  await board.menu("Save or share");
  await board.page.locator("#share-dialog").waitFor();
  const link = await board.page.locator(`#${what}-link`).inputValue();
  await board.press("Close");
  return link;
}

boardTest("earlier games are reopened, saved and deleted", async (board) => {
  await board.open(THROWN);
  await board.open(THROWN);
  await beginTwoPeople(board);
  await board.menu("My games");
  await board.says(/Unfinished.*Ann – Bob\s+Black won: White has no Tzaars left · 2\sturns/s, "#games");
  assert.match(`${await board.saved(/^Save Ann/)}`, /PW\[Ann\].*;B\[a2-a1\]\)\n$/);
  await board.press(/^Ann – Bob/);
  await board.hasTurns("i3-i4,pass", "a2-a1");
  await board.menu("My games");
  await board.press(/^Delete White/);
  await board.press("Yes, delete");
  await board.shows(() => board.page.locator("#games li").count(), 1);
});

boardTest("a backup, or a file of all records, brings every game back at once", async (board) => {
  await board.open(THROWN);
  await beginTwoPeople(board);
  const records = async () => Object.values(await board.storedGames()).map(({ record }) => record);
  const before = await board.storedGames();
  await board.menu("My games");
  const [backup, all] = [await board.saved("Save a backup"), await board.saved("Save all records")];
  const today = new Date().toLocaleDateString("sv");
  assert.ok(`${all}`.includes(`DT[${today}]`));
  const startAfresh = async () => {
    await board.page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => {
      for (const key of Object.keys(storage)) if (key !== "tzaar.token") storage.removeItem(key);
    }));
    await board.reload();
  };

  await startAfresh();
  for (const added of [2, 0]) {
    await board.chooseFile(Buffer.from(`\ufeff${backup}`, "utf16le"));
    await board.says(new RegExp(`Added ${added} of the file's 2`), "#games-news");
    await board.press("Close");
  }
  assert.deepEqual(await records(), Object.values(before).map(({ record }) => record));
  await board.chooseFile(backup.subarray(0, -9));
  await board.says(/backup is damaged/, "#open-fault");

  await startAfresh();
  await board.chooseFile(all);
  await board.press("Keep them all in My games");
  await board.says(/Added 2 of/, "#games-news");
  assert.equal((await records()).length, 2);
});

boardTest("a file's bytes reach the engine, and a game is chosen among many", async (board) => {
  const long = THROWN.replace("Ann", "Zoë").replace(";B", `C[${"long ".repeat(9000)}];B`);
  await board.chooseFile(Buffer.from(`\ufeff${THROWN}\r\n${long}\r\n`, "utf16le"));
  await board.says(/There are 2 games/, "#open-dialog");
  await board.press(/^2\. Zoë/);
  await board.says(/Zoë/, ".near");
  await board.page.reload();
  await board.says(/(long ){8999}/, "#turns");
});

boardTest("a scoresheet opens; a bad text says why, and changes nothing", async (board) => {
  await board.open("1. A5xA4\n2. a3-a4, pass");
  await board.hasTurns("a5-a4", "a3-a4,pass");
  for (const [text, cause] of [
    [THROWN.replace("a2-a1", "a2-a5"), /turn 2.*a5 is empty/],
    ["", /empty/],
    ["https://example.org/#game=A", /link is damaged/],
  ]) {
    await board.paste(text);
    await board.says(cause, "#open-fault");
    await board.press("Close");
  }
  await board.chooseFile(Buffer.alloc(2 << 20, " "));
  await board.says(/up to 1 MiB/, "#open-fault");
  await board.hasTurns("a5-a4", "a3-a4,pass");
});

boardTest("names and comments stay text", async (board) => {
  const markup = "<img src=x onerror=alert(1)></script>&amp;";
  await board.open(THROWN.replace("Ann", markup).replace(";B", `C[${markup}];B`));
  await board.menu("My games");
  for (const part of [".near", "#turns", "#games"])
    assert.ok((await board.text(part)).includes(markup));
  assert.equal(await board.page.locator("img").count(), 0);
});

boardTest("the record, pictures and links hold what is on the board", async (board) => {
  const context = board.page.context();
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await board.open(THROWN);
  await board.press("Previous turn");
  await board.says(/Black's turn/);
  const stacks = await board.stacks();
  await board.menu("Save or share");
  await board.page.getByLabel("White's name").fill("Åsa #1");
  assert.ok(`${await board.saved("Save the record")}`.includes("PW[Åsa #1]"));
  assert.match(`${await board.saved("Picture (SVG)")}`, /^<svg.*<\/svg>\s*$/s);
  assert.equal((await board.saved("Picture (PNG)")).toString("latin1", 1, 4), "PNG");

  for (const [what, turns] of [["game", ["i3-i4,pass", "a2-a1"]], ["position", []]]) {
    await board.page.bringToFront();
    await board.press(`Copy the link to the ${what}`);
    await board.says(/Copied/, "#copied");
    const link = await board.page.evaluate(() => navigator.clipboard.readText());
    assert.doesNotMatch(link, /token/);
    const other = await board.openTab(link);
    await other.hasTurns(...turns);
    await other.shows(() => other.stacks(), stacks);
    await other.open(DUEL);
    await other.open(`Look at this: ${link.replace(/^\w+:\/\//, "")}.`);
    await other.shows(() => other.stacks(), stacks);
    await other.page.close();
  }
});

boardTest("a link holds half a turn, a draft, and a turn that is tried again", async (board) => {
  async function assertShared(what) {
    const stacks = await board.stacks();
    const other = await board.openTab(await linkTo(board, what));
    await other.shows(() => other.stacks(), stacks);
    await other.page.close();
  }
  await board.open(THROWN);
  await board.press("To the start");
  await board.play("i3-i4");
  await board.says(/^2/, "#due [aria-current]");
  await assertShared("game");
  await board.press("Review the game");
  await board.press("Try again as White");
  await board.play("i3-i4", "i1-i4");
  await board.says(/Not quite/);
  await assertShared("position");
  await board.menu("Set up a position");
  await board.tap("c3");
  await board.shows(async () => (await board.stacks()).includes("c3, white Tott, height 1"), true);
  await assertShared("game");
  await assertShared("position");
});

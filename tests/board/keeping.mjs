// Games going in and out: files, links, pictures, and the browser's own store.
import assert from "node:assert/strict";
import { Board } from "./driver.mjs";
import { boardTest, DUEL, THROWN, way } from "./harness.mjs";

async function openTab(context, url = way.url) {
  const page = await context.newPage();
  await page.goto(url);
  await page.locator("#status").waitFor();
  return new Board(page);
}

async function chooseFile(board, buffer) {
  await board.menu("Open");
  await board.page.getByLabel("From a file").setInputFiles({ name: "game", mimeType: "", buffer });
}

async function beginTwoPeople(board) {
  await board.newGame({ players: "people" });
  await board.says(/White's turn/);
  await board.play("a5-a4", "a3-a4");
  await board.hasTurns("a5-a4", "a3-a4");
}

boardTest("a closed tab loses no game, even in mid-turn", async (board) => {
  await beginTwoPeople(board);
  await board.page.close();
  const next = await openTab(board.page.context());
  await next.play("pass");
  await next.hasTurns("a5-a4", "a3-a4,pass");
});

boardTest("two tabs have two games, and both are kept", async (board) => {
  await beginTwoPeople(board);
  const other = await openTab(board.page.context());
  await other.play("a2-a1");
  await other.hasTurns("a5-a4", "a3-a4,a2-a1");
  await board.page.reload();
  await board.play("pass");
  await board.hasTurns("a5-a4", "a3-a4,pass");
  await board.menu("My games");
  assert.match(`${await board.saved("Save all in one file")}`, /a2-a1.*\n.*pass/);
});

boardTest("earlier games are reopened, saved and deleted", async (board) => {
  await board.open(THROWN);
  await board.open(THROWN);
  await beginTwoPeople(board);
  await board.menu("My games");
  await board.says(/Unfinished.*Ann – Bob\s+Black won: White has no Tzaars left · 2 turns/s, "#games");
  assert.match(`${await board.saved(/^Save Ann/)}`, /PW\[Ann\].*;B\[a2-a1\]\)\n$/);
  await board.press(/^Ann – Bob/);
  await board.hasTurns("i3-i4,pass", "a2-a1");
  await board.menu("My games");
  board.page.once("dialog", (dialog) => dialog.accept());
  await board.press(/^Delete White/);
  await board.shows(() => board.page.locator("#games li").count(), 1);
});

boardTest("a full store is named, and the game goes on", async (board) => {
  await board.page.evaluate(() => {
    for (let size = 1 << 23, key = 0; size; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await beginTwoPeople(board);
  assert.ok(await board.page.getByText("will not keep the game").isVisible());
});

boardTest("a file's bytes reach the engine, and a game is chosen among many", async (board) => {
  const long = THROWN.replace("Ann", "Zoë").replace(";B", `C[${"long ".repeat(9000)}];B`);
  await chooseFile(board, Buffer.from(`\ufeff${THROWN}\r\n${long}\r\n`, "utf16le"));
  await board.says(/There are 2 games/, "#open-dialog");
  await board.press(/^2\. Zoë/);
  await board.says(/Zoë/, "#near");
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
  await chooseFile(board, Buffer.alloc(2 << 20, " "));
  await board.says(/up to 1 MiB/, "#open-fault");
  await board.hasTurns("a5-a4", "a3-a4,pass");
});

boardTest("names and comments stay text", async (board) => {
  const markup = "<img src=x onerror=alert(1)></script>&amp;";
  await board.open(THROWN.replace("Ann", markup).replace(";B", `C[${markup}];B`));
  await board.menu("My games");
  for (const part of ["#near", "#turns", "#games"])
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
    const other = await openTab(context, link);
    await other.hasTurns(...turns);
    await other.shows(() => other.stacks(), stacks);
    await other.open(DUEL);
    await other.open(link);
    await other.shows(() => other.stacks(), stacks);
    await other.page.close();
  }
});

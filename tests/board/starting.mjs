// What belongs to one way of starting: the named file, a restarted server, and a static host.
import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { DESKTOP } from "../support/browser.mjs";
import { THROWN, withBoard } from "./harness.mjs";
import { serve } from "./ways.mjs";

test("tzaar web FILE opens the file", async (context) => {
  const folder = mkdtempSync(`${tmpdir()}/tzaar-`);
  context.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(`${folder}/game.sgf`, THROWN);
  const server = await serve(0, `${folder}/game.sgf`);
  context.after(() => server.stop());
  await withBoard(server.url, DESKTOP, async (board) => {
    await board.hasTurns("i3-i4,pass", "a2-a1");
    assert.equal(new URL(board.page.url()).hash, "");
  });
});

test("a game goes on after tzaar web is killed and started again", async (context) => {
  let server = await serve();
  context.after(() => server.stop());
  await withBoard(server.url, DESKTOP, async (board) => {
    await board.play("a5-a4");
    await board.says(/Your turn.*Black captured/s);
    const turns = await board.turns();
    await server.stop("SIGKILL");
    await board.press("Previous turn");
    await board.says(/not running/, "#trouble");
    server = await serve(server.port);
    await board.says(/Open the address/, "#trouble");
    const tab = await board.page.context().newPage();
    await tab.goto(server.url);
    await board.says(/Looking back at turn 1/);
    await board.hasTurns(...turns);
    assert.ok(await board.page.locator("#trouble").isHidden());
  });
});

test("tzaar.html works alone on a static host", async (context) => {
  const asked = [];
  const host = createServer(({ url }, response) => {
    asked.push(url);
    response.setHeader("Content-Type", "text/html").end(readFileSync(process.env.TZAAR_PAGE));
  }).listen(0, "127.0.0.1");
  context.after(() => host.close());
  await once(host, "listening");
  await withBoard(`http://127.0.0.1:${host.address().port}/a/b.html`, DESKTOP, async (board) => {
    await board.play("a5-a4");
    await board.says(/Your turn.*Black captured/s);
  });
  assert.deepEqual(asked, ["/a/b.html"]);
});

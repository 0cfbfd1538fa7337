// What belongs to one way of starting: the named file, a restarted server, and a static host.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, extname, join } from "node:path";
import { test } from "node:test";
import { DESKTOP, PHONE } from "../support/browser.mjs";
import { DUEL, THROWN, withBoard } from "./harness.mjs";
import { serve } from "./ways.mjs";

function newFolder(context) {
  const folder = mkdtempSync(`${tmpdir()}/tzaar-`);
  context.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

test("tzaar web FILE opens the file", async (context) => {
  const folder = newFolder(context);
  writeFileSync(`${folder}/game.sgf`, THROWN);
  const server = await serve(0, `${folder}/game.sgf`);
  context.after(() => server.stop());
  await withBoard(server.url, DESKTOP, async (board) => {
    await board.hasTurns("i3-i4,pass", "a2-a1");
    assert.equal(new URL(board.page.url()).hash, "");
  });
});

test("the clocks stand while tzaar web is down, and there stays one game", async (context) => {
  let server = await serve();
  context.after(() => server.stop());
  await withBoard(server.url, DESKTOP, async (board) => {
    await board.newGame({ players: "people", clock: "on", minutes: 0.1, increment: 60 });
    await board.play("a5-a4");
    await board.hasTurns("a5-a4");
    await server.stop("SIGKILL");
    await board.says(/not running/, "#trouble");
    const clocks = await board.clocks();
    await board.page.waitForTimeout(6500);
    assert.deepEqual(await board.clocks(), clocks);
    server = await serve(server.port);
    await board.says(/Open the address/, "#trouble");
    const other = await board.openTab(server.url);
    await other.type("a3-a4,pass");
    await board.hasTurns("a5-a4", "a3-a4,pass");
    await board.says(/Paused/);
    assert.equal(Object.keys(await board.storedGames()).length, 1);
  });
});

test("a link that met a stale token opens at the printed address", async (context) => {
  let server = await serve();
  context.after(() => server.stop());
  await withBoard(server.url, DESKTOP, async (board) => {
    await server.stop();
    server = await serve(server.port);
    await board.page.goto(server.url.replace(/#.*/, `#position=${DUEL.replaceAll(" ", "_")}`));
    await board.says(/Open the address/, "#trouble");
    await board.page.goto(server.url);
    await board.shows(async () => (await board.stacks()).length, 8);
  });
});

/** Serves a folder under /board/, and notes what is asked for. */
async function staticHost(context, folder) {
  const types = { html: "text/html", js: "text/javascript", json: "application/json" };
  const asked = [];
  const host = createServer(({ url }, response) => {
    asked.push(url);
    const path = join(folder, url.replace("/board/", "").replace(/^$/, "index.html"));
    if (!existsSync(path)) return response.writeHead(404).end();
    response.setHeader("Content-Type", types[extname(path).slice(1)] ?? "image/png");
    response.setHeader("Cache-Control", "max-age=600").end(readFileSync(path));
  }).listen(0, "127.0.0.1");
  const stop = () => host.close().closeAllConnections();
  context.after(stop);
  await once(host, "listening");
  return { url: `http://127.0.0.1:${host.address().port}/board/`, asked, stop };
}

async function playFirstTurn(board) {
  await board.newGame();
  await board.play("a5-a4");
  await board.says(/Your turn.*Black captured/s);
}

test("tzaar.html works alone on a static host", async (context) => {
  const { url, asked } = await staticHost(context, dirname(process.env.TZAAR_PAGE));
  await withBoard(`${url}tzaar.html`, DESKTOP, playFirstTurn);
  assert.deepEqual(asked, ["/board/tzaar.html"]);
});

test("the site installs, takes up a new release, and starts offline", async (context) => {
  const folder = newFolder(context);
  cpSync(join(dirname(process.env.TZAAR_PAGE), "site"), folder, { recursive: true });
  const host = await staticHost(context, folder);
  await withBoard(host.url, PHONE, async (board) => {
    const { page } = board;
    await playFirstTurn(board);
    const turns = await board.turns();
    await board.shows(() => page.evaluate(() => !!navigator.serviceWorker.controller), true);
    const devTools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await devTools.send("Page.getInstallabilityErrors");
    assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
    assert.ok(await page.locator("#update").isHidden());

    const rewrite = (name, change) =>
      writeFileSync(join(folder, name), change(readFileSync(join(folder, name), "utf8")));
    const digest = createHash("sha256").update(readFileSync(join(folder, "index.html")));
    rewrite("index.html", (text) => text.replace("New to TZAAR?", "A new release"));
    rewrite("service-worker.js", (text) => text.replace(digest.digest("base64"), "next"));
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await page.locator("#update").waitFor();
    host.stop();
    await board.press("Use it now");
    await page.getByText("A new release", { exact: true }).waitFor({ state: "attached" });
    await board.hasTurns(...turns);
    await board.press("Puzzles");
    await board.says(/Win in/);
    assert.equal(await page.evaluate(async () => (await caches.keys()).length), 1);
  });
});

// The package's board, the pages of new-gui.md and the reports, in each of $TZAAR_BROWSERS.
import assert from "node:assert/strict";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { launchChromium, openPage, PHONE } from "../../support/browser.mjs";
import { eventually } from "../../support/webdriver.mjs";
import { KEYS, LAUNCHERS, playGuidePage } from "./browsers.mjs";
import { codeBlocks, native, project, run, serveFolder, source } from "./support.mjs";

const host = await serveFolder(project);
const [EMBEDDED, WHOLE_GAME] = codeBlocks(join(source, "protocol/guides/new-gui.md"), "html");
const SCRIPT = "<script src=\"node_modules/tzaar/board.js\"></script>";
const SMALL = "Zz.../T...../R....../......../T......./......../2r....../....../....t w 1";

const ask = (...lines) => run(native(), ["--level", "1"], { input: lines.join("\n") })
  .stdout.split("\n\n").slice(0, -1).map((reply) => reply.slice(2));
const stateOf = (start) => JSON.parse(ask(start, "state")[1]);

let pages = 0;
function visit(page, html, place = host) {
  writeFileSync(join(project, `element-${++pages}.html`), html);
  return page.goto(`${place}/element-${pages}.html`);
}

const all = (page, selector, attribute) => page.evaluate((parts, name) => parts
  .reduce((hosts, part) => hosts.flatMap((one) =>
    [...(one.shadowRoot ?? one).querySelectorAll(part)]), [document])
  .map((one) => (name ? one.getAttribute(name) : one.textContent)),
selector.split(" >> "), attribute);
const shows = (page, selector, attribute, expected) =>
  eventually(async () => assert.deepEqual(await all(page, selector, attribute), expected));
const marked = (page, mark, points) => shows(page, `#one >> .${mark}`, "data-point", points);
const at = (point) => `#one >> [data-point=${point}]`;
const tell = (page, properties) =>
  page.evaluate((told) => void Object.assign(document.querySelector("#one"), told), properties);
const heard = (page) => page.evaluate(() => window.heard.splice(0));

/** Two boards, of which the first is told its state before the script has loaded. */
function twoBoards(page, { position, targets }) {
  return visit(page, `<!doctype html><meta name="viewport" content="width=device-width">
    <style>tzaar-board { width: 300px; float: left }</style>
    <tzaar-board id="one"></tzaar-board><tzaar-board id="two"></tzaar-board><script>
    Object.assign(one, ${JSON.stringify({ position, targets })});
    window.heard = [];
    addEventListener("action", ({ detail }) => heard.push(detail.action));
    </script>${SCRIPT}${SCRIPT}`);
}

const CHECKS = {
  async "clicks, drags and keys choose among the targets"(page) {
    await twoBoards(page, stateOf(`setup ${SMALL.replace(/1$/, "2")}`));
    await page.click(at("a1"));
    await marked(page, "capture", ["a2"]);
    await marked(page, "stacking", ["b1"]);
    await shows(page, at("a2"), "aria-label", ["a2, black Tzaar, height 1, can be captured"]);
    await shows(page, "#two >> .selected", "class", []);
    await page.click(at("a2"));
    await page.drag(at("a1"), at("b1"));
    await page.drag(at("a1"), at("i5"));
    await page.click(at("e9"));
    await marked(page, "selected", []);
    assert.deepEqual(await heard(page), ["a1-a2", "a1-b1"]);

    // Turned round, the way up and to the right leads to a1.
    await tell(page, { flipped: true });
    await page.evaluate(() => document.querySelector("#one").focus());
    await page.type(KEYS.ArrowRight.repeat(4) + KEYS.ArrowUp.repeat(4) + KEYS.Enter);
    await marked(page, "selected", ["a1"]);
    await page.type(KEYS.Escape);
    await marked(page, "selected", []);
    await page.click(at("a1"));
    await tell(page, { position: SMALL });
    await marked(page, "selected", []);
  },

  async "pieces are placed"(page) {
    await twoBoards(page, stateOf("newgame tournament"));
    await page.click(at("c3"));
    await tell(page, { selected: "T" });
    await page.click(at("d4"));
    await tell(page, { targets: { R: ["a1"] } });
    for (const point of ["a2", "a1"]) await page.click(at(point));
    assert.deepEqual(await heard(page), ["Z@c3", "T@d4", "R@a1"]);
  },

  async "an editor hears every tap and drag, and can keep the board from acting"(page) {
    await twoBoards(page, stateOf(`setup ${SMALL}`));
    await tell(page, { movable: ["a1", "i5"] });
    await page.evaluate(() => ["tap", "lift", "release"].forEach((type) =>
      addEventListener(type, (event) => {
        event.preventDefault();
        window.heard.push([type, ...Object.values(event.detail)].join(" "));
      })));
    await page.click(at("a1"));
    await page.drag(at("i5"), at("e9"));
    await page.drag(at("a1"), at("a2"));
    assert.deepEqual(await heard(page),
      ["tap a1", "lift i5", "release i5 e9", "lift a1", "release a1 a2"]);
    await marked(page, "selected", []);
  },

  async "it has the diagram's colours, unless the page themes it, under a strict policy"(page) {
    const policy = "default-src 'none'; script-src 'self'; style-src 'nonce-own'";
    await visit(page, `<meta http-equiv="content-security-policy" content="${policy}">${SCRIPT}
      <style nonce="own">svg, .plate { display: none } #two { --tzaar-board: #010203 }</style>
      <tzaar-board id="one" arrows="b1-a1"></tzaar-board><tzaar-board id="two"></tzaar-board>`);
    const fills = (id) => page.evaluate((board) => {
      const shapes = ".plate, .hole, .disc, .centre, .arrow path";
      const found = [...document.getElementById(board).shadowRoot.querySelectorAll(shapes)];
      return [...new Set(found.map((one) => `#${getComputedStyle(one).fill.match(/\d+/g)
        .map((part) => Number(part).toString(16).padStart(2, "0")).join("")}`))];
    }, id);
    const diagram = run(native(), ["diagram", "fixed", "--turn", "b1-a1"]).stdout;
    const own = await fills("one");
    assert.deepEqual([own.length, own.filter((fill) => !diagram.includes(fill))], [7, []]);
    assert.equal((await fills("two"))[0], "#010203");
  },

  async "nonsense is named, as text, and a board recovers from it"(page) {
    await visit(page, `${SCRIPT}<tzaar-board id="one" position="ttt/TT w 1"></tzaar-board>
      <tzaar-board position="<b>"></tzaar-board><tzaar-board arrows="a1-e5"></tzaar-board>
      <tzaar-game turns="b1-a1 <b>x"></tzaar-game><tzaar-game turns="a1-b1"></tzaar-game>`);
    await shows(page, "tzaar-board, tzaar-game >> [role=alert]", "", [
      "tzaar-board: a position has 60 points, and this has 5",
      "tzaar-board: \"<\" is no piece: a position has Z, R, T and dots",
      "tzaar-board: \"a1-e5\" is no action, as c3-d4, Z@c3 and pass are",
      "tzaar-game: turn 2: \"<b>x\" is no action, as c3-d4, Z@c3 and pass are",
      "tzaar-game: turn 1: a1 holds no white stack",
    ]);
    await tell(page, { position: SMALL });
    assert.equal((await all(page, "#one >> .stack")).length, 7);
  },

  async "turns and positions are read as people type them"(page) {
    const game = (start, turns) =>
      `<tzaar-game start="${start}" turns="${turns}" turn="9"></tzaar-game>`;
    const typed = game(SMALL.replaceAll("...", "…").replaceAll(" ", "\u00a0"), "A1xA2, a2–b1");
    await visit(page, `<meta charset="utf-8">${SCRIPT}${typed}${game(SMALL, "a1-a2,a2-b1")}`);
    const [one, other] = await all(page, "tzaar-game >> tzaar-board >> svg", "aria-label");
    assert.match(one, /^TZAAR board. b1, white Tzaar, height 2\./);
    assert.equal(one, other);
  },

  async "a game ends where the engine's does, and keys reach only the one in use"(page) {
    const turns = Array.from({ length: 76 }, (_, index) => `genmove ${"wb"[index % 2]}`);
    const [history, end] = ask("newgame tournament", ...turns, "history", "position").slice(-2);
    const game = (id) => `<tzaar-game id="${id}" turns="${history}"></tzaar-game>`;
    await visit(page, SCRIPT + game("one") + game("two"));
    await page.click("#one >> [data-do=forward]");
    await page.type(KEYS.End);
    const positions = await page.evaluate(() => [...document.querySelectorAll("tzaar-game")]
      .map(({ shadowRoot }) => shadowRoot.querySelector("tzaar-board").position));
    assert.deepEqual(positions, [end, stateOf("newgame tournament").position]);
  },

  async "the guide's position and game work from a file"(page) {
    await visit(page, EMBEDDED, `file://${project}`);
    assert.equal((await all(page, "tzaar-board >> .arrow")).length, 1);
    assert.match((await all(page, "tzaar-board >> svg", "aria-label"))[0], /g1, black Tzarra, height 2/);
    await page.click("tzaar-game >> [data-do=forward]");
    await shows(page, "tzaar-game >> .turns [aria-current=true] code", "", ["f1-e2,e7-e6"]);
  },

  async "the guide's page has under 25 lines, and plays a whole game"(page) {
    assert.ok(WHOLE_GAME.trimEnd().split("\n").length < 25);
    await visit(page, WHOLE_GAME);
    assert.match(await playGuidePage(page), /wins$/);
  },

  async "a review's page opens from a file, and leads to a mistake and its answer"(page) {
    const file = join(project, "review.html");
    const words = ["review", join(source, "tests/record/frozen/games.sgf"), "--nodes", "50"];
    const { turns } = JSON.parse(run(native(), [...words, "--json", "-o", file]).stdout);
    const { number, kind_title: kind, reason, answer } = turns.find(({ mark }) => mark);
    await page.goto(`file://${file}`);
    await page.click("[data-do=nextMistake]");
    await shows(page, ".remark", "", [`${kind}. ${reason}`]);
    await page.type("a");
    await shows(page, ".variant [aria-current=true]", "", [answer[0].turn]);
    assert.equal(await page.evaluate(() => location.hash), `#turn=${number}`);
  },

  async "a match's page opens from a file, and follows it"(page) {
    const engines = ["a", "b"].flatMap((name) => ["-engine", `cmd=${native()}`, `name=${name}`]);
    const play = (rounds, file) => run(native("tzaar-match"),
      [...engines, "-each", "nodes=1", "-rounds", rounds, "-html", join(project, file)]);
    play("1", "match.html");
    play("2", "longer.html");
    await page.goto(`file://${project}/match.html#game=2&turn=3`);
    await page.click("[data-do=forward]");
    await shows(page, ".turns [aria-current=true] > :first-child", "", ["4 "]);
    await page.click("#up");
    copyFileSync(join(project, "longer.html"), join(project, "match.html"));
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await shows(page, ".games tr", "id", ["game-4", "game-3", "game-2", "game-1"]);
  },
};

await test("a finger drags a stack that can move, and scrolls from elsewhere", async (context) => {
  const browser = await launchChromium();
  context.after(() => browser.close());
  const page = await openPage(browser, "about:blank", PHONE);
  const session = await page.context().newCDPSession(page);
  async function swipe(...points) {
    const boxes = await Promise.all(points.map((point) => page.locator(at(point)).boundingBox()));
    for (const [index, { x, y, width, height }] of boxes.entries()) {
      const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
      await session.send("Input.dispatchTouchEvent",
        { type: index ? "touchMove" : "touchStart", touchPoints });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  await twoBoards(page, stateOf(`setup ${SMALL}`));
  await page.addStyleTag({ content: "html { height: 400vh }" });
  await swipe("a1", "a3", "a5", "a2");
  await page.waitForFunction(() => window.heard.length);
  assert.deepEqual([await heard(page), await page.evaluate(() => scrollY)], [["a1-a2"], 0]);
  await swipe("e2", "e4", "e7", "e9");
  await page.waitForFunction(() => scrollY > 0);
});

for (const browser of (process.env.TZAAR_BROWSERS ?? "chromium firefox").split(" ")) {
  const page = await LAUNCHERS[browser]();
  for (const [name, check] of Object.entries(CHECKS))
    await test(`${browser}: ${name}`, () => check(page));
  await page.close();
}

// The package through Vite, esbuild and TypeScript, none of them configured for it.
import assert from "node:assert/strict";
import { cpSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import test, { after } from "node:test";
import { launchChromium, openPage, requireTool } from "../../support/browser.mjs";
import { commandsOf, playGuidePage } from "./browsers.mjs";
import { codeBlocks, installed, native, newFolder, run, serveFolder, source } from "./support.mjs";

const vite = await import(requireTool.resolve("vite"));
const browser = await launchChromium();
after(() => browser.close());

const GUIDE = join(source, "protocol/guides/new-gui.md");
const tools = dirname(dirname(requireTool.resolve("typescript/package.json")));

/** A folder with these files, in which these of our tools are installed too. */
function newApp(files, modules = []) {
  const root = newFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(root, name), text);
  cpSync(installed, join(root, "node_modules/tzaar"), { recursive: true });
  for (const name of modules) symlinkSync(join(tools, name), join(root, "node_modules", name));
  return root;
}

const plainApp = () => newApp({ "index.html": codeBlocks(GUIDE, "html")[1] });

const reactApp = () => newApp({
  "index.html": "<!doctype html><div></div><script type=\"module\" src=\"main.jsx\"></script>",
  "game.jsx": codeBlocks(GUIDE, "jsx")[0],
  "main.jsx": `import { StrictMode } from "react"; import { createRoot } from "react-dom/client";
    import Game from "./game.jsx";
    createRoot(document.querySelector("div")).render(<StrictMode><Game /></StrictMode>);`,
}, ["react", "react-dom"]);

async function expectPlay(url) {
  const page = await openPage(browser, url);
  assert.match(await playGuidePage(commandsOf(page), 3), /^Your first/);
  assert.deepEqual(page.faults, []);
  await page.context().close();
}

for (const [name, app] of [["page", plainApp], ["React component", reactApp]]) {
  test(`the guide's ${name} plays under Vite's development server`, async (context) => {
    const settings = { root: app(), logLevel: "silent", server: { host: "127.0.0.1", port: 0 } };
    const server = await (await vite.createServer(settings)).listen();
    context.after(() => server.close());
    await expectPlay(server.resolvedUrls.local[0]);
  });

  test(`the guide's ${name} plays once Vite has built it`, async () => {
    const root = app();
    await vite.build({ root, logLevel: "silent" });
    await expectPlay(`${await serveFolder(join(root, "dist"))}/index.html`);
  });
}

test("a server may import the board", () => {
  const { status, stderr } = run("node", ["--input-type=module", "-e", "import 'tzaar/board'"]);
  assert.equal(status, 0, stderr);
});

test("esbuild makes one script of it, which works from file://", async () => {
  const [page, script] = codeBlocks(GUIDE, "html")[1]
    .split(/<script type="module">|<\/script>\n$/);
  const root = newApp({ "index.html": `${page}<script src="all.js"></script>`, "main.js": script });
  const settings = { bundle: true, minify: true, keepNames: true, outfile: join(root, "all.js") };
  await requireTool("esbuild").build({ entryPoints: [join(root, "main.js")], ...settings });
  await expectPlay(`file://${root}/index.html`);
});

function expectTypes(files, modules, ...more) {
  const flags = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022", ...more];
  const words = [...flags, ...Object.keys(files)];
  const { status, stdout } = run(join(tools, ".bin/tsc"), words, { cwd: newApp(files, modules) });
  assert.equal(status, 0, stdout);
}

test("TypeScript finds the declarations, and they catch mistakes", () => expectTypes({
  "main.mts": `
    import { CommandError, createEngine, type Engine, type Info, parseInfo } from "tzaar";
    import { Board, type State } from "tzaar";
    new Board("random", 7n).after("a1-a2").result?.winner.length;
    // @ts-expect-error
    new Board().push(7);
    import "tzaar/board";
    const engine: Engine = await createEngine();
    const info: Info = parseInfo(await engine.send("search_info", (line) => line.length));
    await engine.analyze({ only: info.pv }, (report) => report[0].winrate.toFixed(2))
      .catch((error) => error instanceof CommandError && error.message);
    const state: State = JSON.parse(await engine.send("state"));
    const board = document.createElement("tzaar-board");
    board.targets = state.targets;
    board.addEventListener("action", ({ detail }) => detail.action.length);
    board.addEventListener("click", ({ clientX }) => clientX.toFixed());
    // @ts-expect-error
    board.addEventListener("tap", ({ detail }) => detail.action);
    // @ts-expect-error
    board.arrows = [{ turn: "a1-a2", kind: "green" }];
    // @ts-expect-error
    state.result.winner;
    // @ts-expect-error
    engine.send(7);
    // @ts-expect-error
    info.score.toFixed();`,
}));

test("the type State has just the keys of a real reply", () => {
  const input = "time_settings 60 0 0\nnewgame tournament\nplay w Z@a1\nset_result w resign\nstate";
  const reply = run(native(), [], { input }).stdout.trim().split("= ").at(-1);
  expectTypes({ "state.mts": `const state: import("tzaar").State = ${reply};` });
});

test("TypeScript knows the elements in React's JSX", () => expectTypes({
  "main.tsx": `import "tzaar/board";
    <tzaar-board className="big" flipped onaction={({ detail }) => detail.action.length} />;
    <tzaar-game turns="b1-a1" turn={2} />;
    // @ts-expect-error
    <tzaar-board position={7} />;`,
}, ["@types"], "--jsx", "react-jsx", "--module", "preserve"));

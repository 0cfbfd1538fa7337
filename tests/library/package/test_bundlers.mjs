// The package through Vite, esbuild and TypeScript, none of them configured for it.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import test, { after } from "node:test";
import { launchChromium, openPage, requireTool } from "../../support/browser.mjs";
import { newFolder, run, serveFolder } from "./support.mjs";

const vite = await import(requireTool.resolve("vite"));
const browser = await launchChromium();
after(() => browser.close());

function newApp(scriptTag = "<script type=\"module\" src=\"main.js\"></script>") {
  const root = newFolder();
  writeFileSync(join(root, "index.html"), `<!doctype html><body>${scriptTag}`);
  writeFileSync(join(root, "main.js"), `import { createEngine } from "tzaar";
    createEngine().then((engine) => engine.analyze({ depth: 2 }))
      .then(([best]) => best.move, String)
      .then((text) => (document.body.innerHTML = "<output>" + text));`);
  return root;
}

async function expectTurn(url) {
  const page = await openPage(browser, url);
  assert.match(await page.textContent("output"), /^[a-i]\d-[a-i]\d$/);
  assert.deepEqual(page.faults, []);
  await page.context().close();
}

test("Vite's development server finds the module", async (context) => {
  const settings = { root: newApp(), logLevel: "silent", server: { host: "127.0.0.1", port: 0 } };
  const server = await (await vite.createServer(settings)).listen();
  context.after(() => server.close());
  await expectTurn(server.resolvedUrls.local[0]);
});

test("Vite's build finds the module", async () => {
  const root = newApp();
  await vite.build({ root, logLevel: "silent" });
  await expectTurn(`${await serveFolder(join(root, "dist"))}/index.html`);
});

test("esbuild makes one script of it, which works from file://", async () => {
  const root = newApp("<script src=\"all.js\"></script>");
  const settings = { bundle: true, minify: true, keepNames: true, outfile: join(root, "all.js") };
  await requireTool("esbuild").build({ entryPoints: [join(root, "main.js")], ...settings });
  await expectTurn(`file://${root}/index.html`);
});

test("TypeScript finds the declarations, and they catch mistakes", () => {
  const cwd = newFolder();
  writeFileSync(join(cwd, "main.mts"), `
    import { CommandError, createEngine, type Engine, type Info, parseInfo } from "tzaar";
    const engine: Engine = await createEngine();
    const info: Info = parseInfo(await engine.send("search_info", (line) => line.length));
    await engine.analyze({ only: info.pv }, (report) => report[0].winrate.toFixed(2))
      .catch((error) => error instanceof CommandError && error.message);
    // @ts-expect-error
    engine.send(7);
    // @ts-expect-error
    info.score.toFixed();`);
  const tsc = join(dirname(requireTool.resolve("typescript/package.json")), "../.bin/tsc");
  const flags = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022"];
  const { status, stdout } = run(tsc, [...flags, "main.mts"], { cwd });
  assert.equal(status, 0, stdout);
});

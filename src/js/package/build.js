// Usage: node build.js WASM_FOLDER VERSION FOLDER
// Fills the folder with the package's files. scripts/wasm runs it.

import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { packModules } from "./pack-modules.js";

/** @type {typeof import("esbuild")} */
const esbuild = createRequire(import.meta.url)("esbuild"); // only `require` follows NODE_PATH

const [wasmFolder = "", version, folder = ""] = process.argv.slice(2);
const here = import.meta.dirname;
const readWasm = (/** @type {string} */ name) => readFileSync(join(wasmFolder, `${name}.wasm`));

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 */
function bundle(entry, options) {
  const { outputFiles } = esbuild.buildSync({
    absWorkingDir: here,
    entryPoints: [entry],
    bundle: true,
    format: "esm",
    target: "es2022",
    external: ["./tzaar.wasm.js"],
    ...options,
    write: false,
  });
  return outputFiles[0].text;
}

/**
 * The options for a script that has a worker's script and the rules inside it.
 * @param {"browser" | "node"} platform
 */
function withWorker(platform) {
  const source = bundle(`worker/${platform}.js`, { platform, format: "iife", minify: true });
  const rules = JSON.stringify(readWasm("rules").toString("base64"));
  return { platform, define: { WORKER_SOURCE: JSON.stringify(source), RULES_WASM: rules } };
}

const browser = withWorker("browser");
const classic = { ...browser, format: /** @type {const} */ ("iife"), globalName: "tzaar" };
// It exports nothing, so one file is both a module and a plain script. It does nothing on a server,
// or when it is loaded twice.
const board = {
  format: /** @type {const} */ ("iife"),
  banner: { js: "if (globalThis.customElements && !customElements.get(\"tzaar-board\")) {" },
  footer: { js: "}" },
  define: { GAME_STYLE: JSON.stringify(bundle("../viewer/game.css", { minify: true })) },
};
const modules = await packModules(readWasm("plain"), readWasm("relaxed"));
const manifest = JSON.parse(readFileSync(join(here, "package.json"), "utf8"));
const files = {
  "package.json": `${JSON.stringify({ name: manifest.name, version, ...manifest }, null, 2)}\n`,
  "tzaar.wasm.js": `globalThis.tzaarWasm = ${JSON.stringify(modules)};\n`,
  "tzaar.js": bundle("entries/browser.js", browser),
  "tzaar.classic.js": bundle("entries/classic.js", classic),
  "tzaar.node.js": bundle("entries/node.js", withWorker("node")),
  "board.js": bundle("../viewer/game.js", board),
  "board.d.ts": readFileSync(join(here, "../element/types.d.ts"), "utf8"),
  "cli.js": bundle("entries/cli.js", { platform: "node" }),
};
for (const [name, text] of Object.entries(files))
  writeFileSync(join(folder, name), text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
for (const name of ["README.md", "tzaar.d.ts", "state.d.ts"])
  copyFileSync(join(here, name), join(folder, name));

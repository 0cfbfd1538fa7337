// Usage: node build.js PACKAGE DIR
// Makes DIR/tzaar.html, the one file that holds the page and the engine, and DIR/site, the same
// page with what a browser needs to install it. PACKAGE is the unpacked npm package.
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** @type {typeof import("esbuild")} Only `require` follows NODE_PATH to the tools. */
const esbuild = createRequire(import.meta.url)("esbuild");

const [packageFolder, output] = process.argv.slice(2);
const folder = fileURLToPath(new URL("..", import.meta.url));

/** @param {string[]} path */
const read = (...path) => readFileSync(join(...path), "utf8");

/** @param {string} text */
const digest = (text) => createHash("sha256").update(text).digest("base64");

/**
 * @param {string} entry
 * @param {Record<string, string>} constants
 */
const bundle = (entry, constants) => esbuild.buildSync({
  entryPoints: [join(folder, "offline", entry)],
  define: Object.fromEntries(Object.entries(constants)
    .map(([name, text]) => [name, JSON.stringify(text)])),
  bundle: true,
  minify: true,
  write: false,
}).outputFiles[0].text;

const engine = ["tzaar.wasm.js", "tzaar.classic.js"].map((name) => read(packageFolder, name));
// Either of these would end a script early, or hide its end.
const scripts = [...engine, bundle("inside.js", { PUZZLES: read(folder, "puzzles.jsonl") })]
  .map((script) => script.replace(/<(?=\/script|!--)/gi, "\\x3c"));

/**
 * The browser runs these scripts alone, and loads nothing from outside.
 * @param {string} own "'self'" if the page has files beside it
 * @param {string} links to those
 */
function pageWith(own, links) {
  const hashes = scripts.map((script) => `'sha256-${digest(script)}'`).join(" ");
  const policy = `default-src ${own || "'none'"}; worker-src blob: ${own}; img-src data: ${own}; `
    + `style-src 'unsafe-inline'; script-src 'wasm-unsafe-eval' ${hashes}`;
  /** @param {string} path as `tzaar web` serves it */
  const style = (path) => read(folder, path.startsWith("viewer/") ? ".." : ".", path);
  const head = `<meta http-equiv="Content-Security-Policy" content="${policy}">\n${links}`;
  const inline = scripts.map((script) => `<script>${script}</script>\n`).join("");
  return read(folder, "index.html")
    .replace("<title>", `${head}$&`)
    .replace(/<link rel="stylesheet" href="(.*)">/g, (_, path) => `<style>${style(path)}</style>`)
    .replace(/<script .*\n/g, "")
    .replace("</body>", (end) => inline + end);
}

writeFileSync(join(output, "tzaar.html"), pageWith("", ""));

const site = join(output, "site");
const page = pageWith("'self'", `<link rel="manifest" href="manifest.json">
<link rel="apple-touch-icon" href="icon.png">
`);
const worker = bundle("service-worker.js", { RELEASE: digest(page) });
mkdirSync(site, { recursive: true });
writeFileSync(join(site, "index.html"), page);
writeFileSync(join(site, "service-worker.js"), worker);
for (const name of ["manifest.json", "icon.png"])
  copyFileSync(join(folder, "offline", name), join(site, name));

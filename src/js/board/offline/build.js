// Usage: node build.js PACKAGE OUTPUT
// Makes the one file that holds the page and the engine. PACKAGE is the unpacked npm package.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** @type {typeof import("esbuild")} Only `require` follows NODE_PATH to the tools. */
const esbuild = createRequire(import.meta.url)("esbuild");

const [packageFolder, output] = process.argv.slice(2);
const folder = fileURLToPath(new URL("..", import.meta.url));

/** @param {string[]} path */
const read = (...path) => readFileSync(join(...path), "utf8");

const entryPoints = [join(folder, "offline/inside.js")];
const bundle = esbuild.buildSync({ entryPoints, bundle: true, minify: true, write: false });
const engine = ["tzaar.wasm.js", "tzaar.classic.js"].map((name) => read(packageFolder, name));

// Either of these would end a script early, or hide its end.
const scripts = [...engine, bundle.outputFiles[0].text]
  .map((script) => script.replace(/<(?=\/script|!--)/gi, "\\x3c"));

// The browser then runs these scripts alone, and loads nothing from outside.
const hashes = scripts.map((script) => createHash("sha256").update(script).digest("base64"));
const policy = "default-src 'none'; worker-src blob:; style-src 'unsafe-inline'; img-src data:; "
  + `script-src 'wasm-unsafe-eval' ${hashes.map((hash) => `'sha256-${hash}'`).join(" ")}`;

const inline = scripts.map((script) => `<script>${script}</script>\n`).join("");
const page = read(folder, "index.html")
  .replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${policy}">\n$&`)
  .replace(/<link rel="stylesheet" href="(.*)">/g, (_, css) => `<style>${read(folder, css)}</style>`)
  .replace(/<script .*\n/, "")
  .replace("</body>", (end) => inline + end);
writeFileSync(output, page);

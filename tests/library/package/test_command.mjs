// The package's command `tzaar`.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { command, installed, native, nativeDialogue, newFolder, run, source } from "./support.mjs";

test("the package has no dependencies, and no script that runs on installing", () => {
  const keys = Object.keys(JSON.parse(fs.readFileSync(join(installed, "package.json"))));
  assert.deepEqual(keys.filter((key) => /dependencies|scripts/i.test(key)), []);
});

const transcripts = join(source, "protocol/transcripts");
for (const name of fs.readdirSync(transcripts))
  test(`it passes ${name}`, () => {
    const words = [join(transcripts, name), command, "--nodes", "1000"];
    const { status, stderr } = run(join(source, "scripts/transcript"), words);
    assert.equal(status, 0, stderr);
  });

test("it plays in tzaar-match, and loses no game by a fault", () => {
  const cwd = newFolder();
  const engines = ["-engine", `cmd=${command}`, "name=js", "-engine", `cmd=${native()}`, "name=c"];
  const words = [...engines, "-each", "nodes=300", "-rounds", "1", "-sgfout", "games.sgf"];
  const { status, stderr } = run(native("tzaar-match"), words, { cwd });
  assert.equal(status, 0, stderr);
  assert.equal(fs.readFileSync(join(cwd, "games.sgf"), "utf8").match(/RE\[.\+no_/g).length, 2);
});

function expectNative(words, input) {
  assert.deepEqual(run(command, words, { input }), run(native(), words, { input }));
}

test("a piped script gets the native program's very bytes", () => {
  expectNative([], nativeDialogue().lines.join("\n"));
  expectNative([], Buffer.from("\ufeffname\r\nshowboard\r\n", "utf16le"));
  expectNative([], "name\rversion\n");
  expectNative([], `showboard # ${"x".repeat(1000)}\n`.repeat(3000));
});

test("its flags and exit codes are the native program's", () => {
  expectNative(["--version"], "");
  expectNative(["--start", "random", "--seed=5", "--level", "2"], "genmove w\nlist_options");
  expectNative(["--strict"], "name\nundo\nname\n");
  for (const words of [["--level", "11"], ["--nodes"], ["--nonsense"], ["--evalfile", "none"]])
    expectNative(words, "");
  expectNative(["--help"], "");
  assert.match(run(command, ["--listen", "0"]).stderr, /no network/);
  assert.match(run(command, ["web"]).stderr, /tzaar\.html/);
});

test("its subcommands print what the native program's do", () => {
  const sheet = fs.readFileSync(join(source, "tests/record/scoresheet.txt"), "utf8");
  const games = fs.readFileSync(join(source, "tests/record/frozen/games.sgf"), "utf8");
  expectNative(["convert", "-", "none"], games.repeat(100));
  expectNative(["diagram", "fixed", "--turn", "h5-h6"], "");
  expectNative(["analyze", "-", "--nodes", "50"], sheet);
  const won = "T5Z.../R...z./....R2T./6z...t.../.t....T2t/T......./3r.....4T/....../2R.... b 1";
  expectNative(["puzzles", "-"], won);
  for (const form of ["text", "html"])
    expectNative(["review", "-", "--nodes", "50", "--to", form], sheet);
  const nodes = (program) => parseInt(run(program, ["bench", "--nodes", "100"]).stdout);
  assert.ok(nodes(command) > 0 && nodes(command) === nodes(native()));
  expectNative(["convert", "-"], Buffer.from(`\ufeff# Zoë 🙂\n${games.repeat(10)}`, "utf16le"));
  const names = { Shift_JIS: "\x87@\x95\\", GB2312: "\xe9F", CP949: "\xb1\xe8\xff", Runic: "\xe1" };
  for (const [set, bytes] of Object.entries({ ...names, Latin1: "\x80\x81" })) {
    const start = games.match(/SU\[.*?\]/)[0];
    const game = `(;GM[Tzaar]CA[${set}]PW[${bytes}]${start})`;
    expectNative(["convert", "-"], Buffer.from(game, "latin1"));
  }
});

test("it replaces neither games by a picture, nor a file that has another name", () => {
  const cwd = newFolder();
  fs.copyFileSync(join(source, "tests/record/frozen/games.sgf"), join(cwd, "games"));
  assert.match(run(command, ["diagram", "fixed", "-o", "games"], { cwd }).stderr, /holds games/);
  fs.linkSync(join(cwd, "games"), join(cwd, "twin"));
  assert.match(run(command, ["convert", "games", "-o", "games"], { cwd }).stderr, /hard links/);
});

test("it speaks GoGui's dialect", () => {
  const clicks = "gogui-rules_board_gfx\nplay w A5\nplay w A4\ngenmove b\nundo\nlist_commands";
  expectNative(["--gogui", "--nodes", "200"], clicks);
});

test("saving keeps a file's permissions and the link to it, and leaves nothing else", () => {
  const cwd = newFolder();
  fs.writeFileSync(join(cwd, "é.sgf"), "old", { mode: 0o640 });
  fs.symlinkSync("é.sgf", join(cwd, "link"));
  const input = `play w a5-a4\nprintsgf link\nnewgame\nloadsgf ${join(cwd, "é.sgf")}\nhistory`;
  assert.match(run(command, ["--strict"], { cwd, input }).stdout, /= a5-a4\n\n$/);
  assert.equal(fs.statSync(join(cwd, "é.sgf")).mode & 0o777, 0o640);
  assert.ok(fs.lstatSync(join(cwd, "link")).isSymbolicLink());
  assert.deepEqual(fs.readdirSync(cwd).sort(), ["link", "é.sgf"]);
});

test("it reads a network, and names a file's fault as the native program does", () => {
  const network = join(source, "src/eval/builtin.net");
  expectNative(["--evalfile", network, "--nodes", "200"], "genmove w\nsearch_info");
  expectNative([], "loadsgf none\nloadsgf .\nprintsgf none/x\nloadsgf /dev/stdin");
});

test("it ends at quit, or once its output is closed, though its input stays open", async () => {
  const quitter = spawn(command);
  quitter.stdin.write("quit\n");
  assert.deepEqual(await once(quitter, "exit"), [0, null]);

  const thinker = spawn(command);
  thinker.stdin.write("analyze interval 1\n");
  await once(thinker.stdout, "data");
  thinker.stdout.destroy();
  assert.deepEqual(await once(thinker, "exit"), [0, null]);
});

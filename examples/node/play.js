// Has an engine play a game against itself, and shows its analysis before each turn.
//
//     npm install
//     node play.js [ENGINE [FLAG...]]        for example: node play.js tzaar --movetime 200
"use strict";

// @ts-expect-error: it has no type declarations
const { Controller } = require("@sabaki/gtp");

const [path = "tzaar", ...flags] = process.argv.slice(2);
const engine = new Controller(path, flags);

/**
 * @param {string} name
 * @param {string[]} args
 * @param {(part: { line: string }) => void} onLine
 * @returns {Promise<string>}
 */
async function ask(name, args = [], onLine = () => {}) {
  const reply = await engine.sendCommand({ name, args }, onLine);
  if (reply.error) throw new Error(`${name}: ${reply.content}`);
  return reply.content;
}

/**
 * "info KEY VALUE ... pv TURN ...": every key has one value, but for pv, which comes last.
 * @param {string} line
 */
function parseInfo(line) {
  const [pairs, pv] = line.split(" pv ");
  const words = pairs.split(" ");
  /** @type {Record<string, string>} */
  const info = { pv };
  for (let i = 1; i < words.length; i += 2) info[words[i]] = words[i + 1];
  return info;
}

/** The reply streams a report at each depth. A GUI would draw them all; we keep the last. */
async function analyze() {
  /** @type {Record<string, string>} */
  let best = {};
  await ask("analyze", ["depth", "2"], ({ line }) => {
    if (line.startsWith("info ")) best = parseInfo(line);
  });
  return best;
}

async function playGame() {
  await ask("newgame");
  while ((await ask("result")) === "none") {
    const [, side] = (await ask("position")).split(" ");
    const { move, winrate } = await analyze();
    const turn = await ask("genmove", [side]);
    if (turn === "resign") return `${side} resigns`;
    console.log(`${side} ${turn.padEnd(11)}  analysis: ${move.padEnd(11)}  winrate ${winrate}`);
  }
  return ask("result");
}

/** @param {Error} error */
function giveUp(error) {
  console.error(error.message);
  process.exit(1);
}

engine.on("stderr", (/** @type {{ content: string }} */ { content }) => console.error(content));
engine.start();
engine.process.on("error", giveUp);
engine.process.stdin.on("error", () => {}); // if the engine has gone, the open command fails
playGame()
  .then((result) => console.log(`result: ${result}`))
  .then(() => engine.stop(), giveUp);

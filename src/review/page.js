// Steps through the review that `tzaar review --json` prints. Step i shows the board before turn
// i + 1, and one more step shows the last position. All text goes in as text, never as markup.
"use strict";

const byId = (id) => document.getElementById(id);
const review = JSON.parse(byId("data").textContent);
const turns = review.turns;
const boards = document.querySelectorAll("#board .position");

const SIDES = { white: "White", black: "Black" };
const MARKS = {
  inaccuracy: { sign: "?!", one: "inaccuracy", many: "inaccuracies" },
  mistake: { sign: "?", one: "mistake", many: "mistakes" },
  blunder: { sign: "??", one: "blunder", many: "blunders" },
  missed_win: { sign: "#?", one: "missed win", many: "missed wins" },
  thrown_win: { sign: "#??", one: "win thrown away", many: "wins thrown away" },
};
// What became of the loser.
const REASONS = {
  no_tzaars: "has no Tzaars",
  no_tzarras: "has no Tzarras",
  no_totts: "has no Totts",
  no_capture: "cannot capture",
  resign: "resigned",
  time: "ran out of time",
  illegal: "played an illegal turn",
  refused: "refused a command",
  hang: "stopped answering",
  crash: "crashed",
};
const GRAPH_MARGIN = { left: 38, right: 7, top: 9, bottom: 18 };

let step = 0;

function append(parent, tag, attributes, text = "") {
  const child = document.createElementNS(parent.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) child.setAttribute(name, value);
  child.textContent = text;
  return parent.appendChild(child);
}

const worthText = (worth) => worth.proved ?? `${Math.round(100 * worth.winrate)}%`;
const whitesChance = (colour, worth) => (colour === "white" ? worth.winrate : 1 - worth.winrate);

function resultText() {
  if (!review.result) return "Unfinished";
  const { winner, reason } = review.result;
  return `${SIDES[winner]} won: ${winner === "white" ? "Black" : "White"} ${REASONS[reason]}`;
}

function marksText(colour) {
  const parts = Object.entries(MARKS).flatMap(([mark, words]) => {
    const count = turns.filter((turn) => turn.colour === colour && turn.mark === mark).length;
    return count ? [`${count}\u00a0${count === 1 ? words.one : words.many}`] : [];
  });
  return parts.join(", ") || (turns.length ? "no mistake found" : "");
}

function fillHeader() {
  const names = Object.keys(SIDES).map((colour) => {
    const name = review[colour] || SIDES[colour];
    Object.assign(byId(colour).querySelector("bdi"), { textContent: name, title: name });
    byId(colour).querySelector("p").textContent = marksText(colour);
    return name;
  });
  document.title = `${names.join(" \u2013 ")}: ${document.title}`;
  byId("result").textContent = resultText();
}

function fillTurns() {
  turns.forEach((turn, index) => {
    const button = append(byId("turns"), "button", { class: turn.colour });
    append(button, "small", {}, turn.number);
    append(button, "code", {}, turn.played);
    if (turn.mark) {
      const { sign, one } = MARKS[turn.mark];
      append(button, "span", { class: `badge ${turn.mark}`, title: one }, sign);
    }
    append(button, "small", { class: "chance" }, worthText(turn.after));
    button.addEventListener("click", () => show(index));
  });
}

function graphFrame() {
  const { width, height } = byId("graph").getBoundingClientRect();
  const { left, right, top, bottom } = GRAPH_MARGIN;
  const turnWidth = (width - left - right) / turns.length;
  return {
    turnWidth,
    x: (turnsPlayed) => left + turnsPlayed * turnWidth,
    y: (chance) => top + (1 - chance) * (height - top - bottom),
  };
}

function drawGraph() {
  if (!turns.length) return;
  const graph = byId("graph");
  const { x, y, turnWidth } = graphFrame();
  const [left, right] = [x(0), x(turns.length)];
  const chances = [whitesChance(turns[0].colour, turns[0].before)].concat(
    turns.map((turn) => whitesChance(turn.colour, turn.after)),
  );
  const curve = chances.map((chance, index) => `L${x(index)} ${y(chance)}`).join("");
  const column = { y: y(1), height: y(0) - y(1) };

  graph.replaceChildren();
  append(graph, "rect", { class: "black", x: left, width: right - left, ...column });
  append(graph, "path", { class: "white", d: `M${left} ${y(0)}${curve}V${y(0)}Z` });
  append(graph, "path", { class: "even", d: `M${left} ${y(0.5)}H${right}` });
  const width = step < turns.length ? turnWidth : 4;
  append(graph, "rect", { class: "cursor", x: x(step), width, ...column });
  for (const chance of [0, 0.5, 1])
    append(graph, "text", { x: left / 2 - 2, y: y(chance) + 4 }, `${100 * chance}%`);

  const labelEvery = [1, 5, 10].find((count) => count * turnWidth > 24) ?? 20;
  for (const { number, mark } of turns) {
    if (number % labelEvery === 0)
      append(graph, "text", { x: x(number - 0.5), y: y(0) + 15 }, number);
    if (mark) append(graph, "circle", { class: mark, cx: x(number), cy: y(chances[number]), r: 5 });
  }
}

// Hides the row if there is no turn for it.
function fillRow(id, label, turn, worth) {
  const row = byId(id);
  row.hidden = !turn;
  if (!turn) return;
  row.querySelector("span").textContent = label;
  row.querySelector("code").textContent = turn;
  row.querySelector("b").textContent = worthText(worth);
}

function remarkOn({ colour, played, best, before, after, mark }) {
  const side = SIDES[colour];
  if (mark === "thrown_win") return `${side} had a proved win, and is now lost.`;
  if (mark === "missed_win") return `${side} had a proved win; after this, none was found.`;
  if (before.proved === "win") return `${side} keeps a proved win.`;
  if (before.proved === "loss") return "Every turn loses against best play.";
  if (after.proved === "loss" && mark) return `${side} had a chance, and is now proved lost.`;
  if (after.proved === "loss" && best === played) return "This loses, and no way out was found.";
  if (mark)
    return `${side}'s winning chance falls from ${worthText(before)} to ${worthText(after)}.`;
  if (best === played || worthText(before) === worthText(after))
    return `No better turn was found for ${side}.`;
  return `A fair turn; ${best} would give ${side} ${worthText(before)}.`;
}

function fillCard() {
  const turn = turns[step];
  const { colour, best, before, mark } = turn ?? review.last;
  const toMove = best ? `${SIDES[colour]} to move` : "The end";
  byId("heading").textContent = turn ? `Turn ${turn.number}: ${SIDES[colour]}` : toMove;
  byId("mark").className = mark ? `badge ${mark}` : "";
  byId("mark").textContent = mark ? `${MARKS[mark].sign} ${MARKS[mark].one}` : "";
  fillRow("played", "Played", turn?.played, turn?.after);
  fillRow("better", turn ? "Better" : "Best", mark || !turn ? best : null, before);
  byId("remark").textContent = turn ? remarkOn(turn) : `${resultText()}.`;
}

// Scrolls only the list, so that on a phone the board stays in sight.
function markInList() {
  const list = byId("turns");
  [...list.children].forEach((button, index) => button.setAttribute("aria-current", index === step));
  const current = list.children[step] ?? list.lastChild;
  if (!current) return;
  const least = current.offsetTop + 2 * current.offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(Math.max(list.scrollTop, least), current.offsetTop - current.offsetHeight);
}

function show(wanted) {
  step = Math.min(Math.max(wanted, 0), turns.length);
  boards.forEach((board, index) => board.classList.toggle("shown", index === step));
  byId("first").disabled = byId("previous").disabled = step === 0;
  byId("last").disabled = byId("next").disabled = step === turns.length;
  fillCard();
  drawGraph();
  markInList();
}

// Goes round to the first after the last.
function showNextMistake() {
  const marked = turns.filter((turn) => turn.mark).map((turn) => turn.number - 1);
  show(marked.find((index) => index > step) ?? marked[0] ?? step);
}

const COMMANDS = {
  first: { keys: ["Home"], run: () => show(0) },
  previous: { keys: ["ArrowLeft"], run: () => show(step - 1) },
  next: { keys: ["ArrowRight"], run: () => show(step + 1) },
  last: { keys: ["End"], run: () => show(turns.length) },
  mistake: { keys: ["m", "M"], run: showNextMistake },
};

function onKey(event) {
  const command = Object.values(COMMANDS).find(({ keys }) => keys.includes(event.key));
  if (!command || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  command.run();
}

function onBoardClick(event) {
  const { left, width } = byId("board").getBoundingClientRect();
  show(event.clientX < left + width / 2 ? step - 1 : step + 1);
}

// A mark's dot ends its turn's column, and counts as part of it.
function onGraphPointer(event) {
  if (event.type === "pointermove" && !event.buttons) return;
  const { x, turnWidth } = graphFrame();
  const across = event.clientX - byId("graph").getBoundingClientRect().left;
  const turnsPlayed = (across - x(0)) / turnWidth;
  const nearest = turns[Math.round(turnsPlayed) - 1];
  show(nearest?.mark ? nearest.number - 1 : Math.floor(turnsPlayed));
}

function start() {
  document.body.classList.add("scripted");
  byId("chances").hidden = byId("turns").hidden = !turns.length;
  byId("mistake").disabled = !turns.some((turn) => turn.mark);
  fillHeader();
  fillTurns();
  for (const [id, { run }] of Object.entries(COMMANDS)) byId(id).addEventListener("click", run);
  byId("board").addEventListener("click", onBoardClick);
  byId("graph").addEventListener("click", onGraphPointer);
  byId("graph").addEventListener("pointermove", onGraphPointer);
  document.addEventListener("keydown", onKey);
  window.addEventListener("resize", drawGraph);
  show(0);
}

start();

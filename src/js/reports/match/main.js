// The page of -html. It follows its own file, and changes in place.
import { all, byId } from "#js/element/dom.js";
import { gameOf } from "#js/reports/match/game.js";
import { answerPoll, poll } from "#js/reports/match/poll.js";
import { summaryOf } from "#js/reports/match/summary.js";
import { dataOf, showReport } from "#js/reports/report.js";

/** @import {Match, PlayedGame} from "#js/reports/match/match.js" */

const POLL_MS = { running: 5_000, idle: 15_000 };
/** A match that runs writes its page every five seconds. */
const SILENCE_MS = 20_000;
/** So many games on each side of the reader's stay listed, though the file has dropped them. */
const GAMES_HELD = 100;

/** @param {PlayedGame[]} games */
const latestFirst = (games) => [...new Map(games.map((game) => [game.number, game])).values()]
  .sort((one, other) => other.number - one.number);

/** @type {Match} */
let match = JSON.parse(dataOf());
let listed = latestFirst(match.latest);
let lastRead = Date.now();
/** When the match last wrote, by this machine's clock, which may differ from its own. */
let lastWritten = Math.min(1000 * match.written, lastRead);

/** After a failure, the page stays as it is until the next try. */
async function readNews() {
  const asked = Date.now();
  /** @type {Match | null} */
  const news = await poll().then(JSON.parse).catch(() => null);
  if (!news) return;
  if (news.written !== match.written)
    lastWritten = Math.max(Math.min(1000 * news.written, asked), lastRead);
  // Another match may have taken the file.
  const [old, now] = [match.standings, news.standings];
  if (now.seed !== old.seed || now.games < old.games) listed = latestFirst(news.latest);
  [match, lastRead] = [news, asked];
}

/** @param {() => void} show */
function showAroundReader(show) {
  const topOf = (/** @type {Element} */ row) => row.getBoundingClientRect().top;
  const row = all(".games tr").find((one) => topOf(one) >= 0 && topOf(one) < innerHeight / 2);
  const top = row ? topOf(row) : 0;
  const at = listed.findIndex(({ number }) => row?.id === `game-${number}`);
  const held = row ? listed.slice(Math.max(at - GAMES_HELD, 0), at + GAMES_HELD) : [];
  listed = latestFirst([...held, ...match.latest]);
  show();
  if (row?.isConnected) scrollBy(0, topOf(row) - top);
}

async function follow() {
  const show = showReport({
    summaryName: "Standings",
    summary: () => summaryOf(match, listed, Date.now() - lastWritten > SILENCE_MS),
    game: (number) => listed.filter((game) => game.number === number).map(gameOf)[0],
  });
  for (;;) {
    await new Promise((wake) => {
      document.onvisibilitychange = wake;
      setTimeout(wake, match.state === "running" ? POLL_MS.running : POLL_MS.idle);
    });
    if (!document.hidden) await readNews();
    if (!document.hidden && !byId("summary").hidden) showAroundReader(show);
  }
}

if (!answerPoll()) follow();

// What the package must do wherever it runs. This is a plain script, so that file:// can load it.
// Each scenario gets a new engine, the package's exports, and the native program's dialogue.
(() => {
  const A_DAY = "set_option movetime 86400000";
  const TURN = /^[a-i][1-9]-[a-i][1-9]/;

  function expect(found, wanted) {
    const [one, other] = [found, wanted].map((value) => JSON.stringify(value));
    if (wanted instanceof RegExp ? !wanted.test(found) : one !== other)
      throw new Error(`expected ${wanted instanceof RegExp ? wanted : other}, found ${one}`);
  }

  const refusal = (promise) => promise.then((text) => `accepted: ${text}`, String);
  const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

  /** Starts an endless analysis, and gives the best line once it is that deep. */
  const analyzeTo = (engine, depth) =>
    new Promise((resolve) => engine.analyze({}, ([best]) => best.depth >= depth && resolve(best)));

  const scenarios = {
    async "replies are text, and refusals are errors"(engine, { CommandError }) {
      expect(await engine.send("7 name"), "tzaar");
      expect(await engine.send("play w a5-a4\r\n"), "");
      expect(await refusal(engine.send("8 play w a1-a2")), /^CommandError: illegal move: /);
      expect(await engine.send("nonsense").catch((error) => error instanceof CommandError), true);
      expect(await refusal(engine.send("undo\nundo")), /one line at a time/);
      expect(await refusal(engine.send("x".repeat(3 << 20))), /the line is over/);
      expect(await refusal(engine.send()), /^TypeError/);
      for (const blank of ["", " \t\r", "\ufeff# a comment", "\0\x7f"])
        expect(await engine.send(blank), "");
      await engine.send("play b a3-a4,a1-a2");
      expect(await engine.send("history"), "a5-a4\na3-a4,a1-a2");
      await engine.send("set_name white Zoë 王 😀");
      expect(JSON.parse(await engine.send("state")).white.name, "Zoë 王 😀");
      await engine.send("set_option threads 2");
      expect(await engine.send("hint nodes 500"), TURN);
      expect(await refusal(engine.send("set_option hash 4096")), /memory/);
      await engine.send("quit");
      expect(await refusal(engine.send("name")), "EngineError: the engine has quit");
    },

    async "stop ends every kind of search, while the caller's thread runs on"(engine) {
      await engine.send(A_DAY);
      for (const [line, reply] of [
        ["genmove w", /^accepted: [a-i]\d-[a-i]\d$/],
        ["perft 30", /interrupted/],
        ["solve 86400", /unknown/],
        ["analyze time 86400", /^accepted: info move/],
        ["review time 86400", /"complete":false/],
      ]) {
        const answer = refusal(engine.send(line));
        expect(await Promise.race([answer, sleep(60).then(() => "thinking")]), "thinking");
        engine.stop();
        expect(await answer, reply);
      }
      expect(await engine.send("history"), TURN);
      expect(await engine.send("perft 4").then((count) => count > 0), true);
    },

    async "stop keeps the table"(engine) {
      await engine.send("newgame random 3");
      const first = await analyzeTo(engine, 8);
      await analyzeTo(engine, first.depth + 2);
      engine.stop();
      const again = await analyzeTo(engine, first.depth);
      expect(again.nodes < first.nodes / 2 || [first, again], true);
    },

    async "a burst during a search waits its turn"(engine) {
      await engine.send(A_DAY);
      const order = [];
      const lines = ["genmove w", "history", "undo", "undo", ...Array(500).fill("result")];
      const replies = lines.map((line, i) =>
        refusal(engine.send(line)).finally(() => order.push(i)));
      await sleep(60);
      expect(order, []);
      expect(await engine.send("stop"), "");
      const [turn, history, undone, refused, ...results] = await Promise.all(replies);
      expect([history, undone], [turn, "accepted: "]);
      expect(refused, /cannot undo/);
      expect([...new Set(results)], ["accepted: none"]);
      expect(order, [...lines.keys()]);
    },

    async "analysis comes as objects"(engine, { parseInfo }) {
      const reports = [];
      const last = await engine.analyze({ nodes: 3000, lines: 3 }, (each) => reports.push(each));
      expect(reports.length > 1, true);
      expect(reports.at(-1), last);
      expect(last.map((info) => info.order), [0, 1, 2]);
      expect(parseInfo(await engine.send("search_info")).pv, last[0].pv);
      const [{ move, pv, depth, score, winrate, nodes }] = last;
      expect([depth, score, winrate, nodes].every(Number.isFinite), true);
      expect(move, pv[0]);
      const chosen = await engine.analyze({ only: ["a5-a4", "i2-h2"], depth: 2 });
      expect(chosen.map((info) => info.move).sort(), ["a5-a4", "i2-h2"]);
      expect(await refusal(engine.analyze({ only: ["a1-a2"] })), /illegal move/);
      const lines = [];
      expect(await engine.send("analyze depth 2", (line) => lines.push(line)), lines.join("\n"));
    },

    async "analysis of one position is never given beside another"(engine) {
      const reports = [];
      await new Promise((heard) =>
        engine.analyze({ lines: 8, interval: 1 }, (report) => heard(reports.push(report))));
      for (const start = Date.now(); Date.now() - start < 100;); // reports pile up meanwhile
      const before = reports.length;
      await engine.send("play w a5-a4");
      expect(reports.length, before);
    },

    async "it ponders, and answers meanwhile"(engine) {
      await engine.send("set_option ponder true");
      await engine.send("set_option movetime 20");
      expect(await engine.send("genmove w"), TURN);
      await sleep(30);
      expect(await engine.send("result"), "none");
      expect(await engine.send("genmove b"), TURN);
    },

    async "closing ends all work and output"(engine) {
      let heard = 0;
      let analysis;
      await new Promise((resolve) => {
        analysis = refusal(engine.send("analyze lines 4 interval 1", () => {
          heard++;
          resolve(engine.close());
        }));
      });
      await sleep(60);
      expect(heard, 1);
      expect(await analysis, "EngineError: the engine is closed");
      expect(await refusal(engine.send("name")), "EngineError: the engine is closed");
      engine.stop();
    },

    async "two engines have two games"(engine, { createEngine }) {
      const other = await createEngine();
      await engine.send("play w a5-a4");
      await analyzeTo(engine, 1);
      expect(await other.send("history"), "");
      const boards = [await other.send("newgame random"), await other.send("newgame random")];
      expect(boards[0] !== boards[1], true);
      await other.close();
      expect(await engine.send("history"), "a5-a4");
    },

    async "it reads records in older character sets"(engine) {
      const start = `GM[Tzaar]SU[${await engine.send("position")}]`;
      await engine.send(`loadtext (;CA[Shift_JIS]${start}PW[%87@%95%5C];W[a5-a4])`);
      expect(JSON.parse(await engine.send("state")).white.name, "①表");
      await engine.send(`loadtext (;${start}PW[Zo%EB])`);
      expect(JSON.parse(await engine.send("state")).white.name, "Zoë");
    },

    async "a Board agrees with the protocol over seeded games"(engine, { Board }) {
      for (const start of ["fixed", "random 7", "balanced 18446744073709551615", "tournament"]) {
        const [name, seed] = start.split(" ");
        const board = new Board(name, seed && BigInt(seed));
        const positions = [await engine.send(`newgame ${start}`)];
        for (let step = 1; ; step++) {
          const state = JSON.parse(await engine.send("state"));
          new Board().push("a5-a4"); // boards share nothing
          expect(`${board}`, state.position);
          expect([board.mover, board.phase], [state.mover, state.phase]);
          expect([board.stacks(), board.result], [state.stacks, state.result]);
          expect([board.legalActions(), board.history()], [state.actions, state.history]);
          expect(board.legalTurns().join(" "), await engine.send("legal_turns"));
          if (board.result) break;
          const moves = step % 3 ? board.legalActions() : board.legalTurns();
          const move = moves[(step * 7919) % moves.length];
          await engine.send(`play ${board.mover} ${move}`);
          positions.push(`${board.after(move)}`);
          board.push(move);
        }
        for (; positions.length > 1; board.pop()) expect(`${board}`, positions.pop());
        expect([`${board}`, board.history()], [positions[0], []]);
      }
    },

    async "a Board that is misused throws, and is unchanged"(_, { Board }) {
      const thrown = (call) => refusal(Promise.resolve().then(call));
      const board = new Board();
      board.push("A5xA4, pass");
      const before = `${board}`;
      expect(await thrown(() => board.push("a3-a4,b1-b2")), /^IllegalMoveError: .*b1 is white/);
      for (const text of ["", "pass", "a3-a4\0", "\ud800", "é".repeat(1 << 20), "__proto__"]) {
        expect(await thrown(() => board.push(text)), /^IllegalMoveError/);
        expect(await thrown(() => new Board(text)), /^RangeError/);
        expect(board.isLegal(text), false);
      }
      for (const value of [null, 7, {}, ["a3-a4"], Symbol(), board]) {
        expect(await thrown(() => board.push(value)), /^TypeError/);
        expect(await thrown(() => new Board(value)), /^TypeError/);
      }
      for (const seed of [-1, 0.5, NaN, 2 ** 53, 2n ** 64n, "7", null])
        expect(await thrown(() => new Board("random", seed)), /^RangeError: a seed/);
      expect(await thrown(() => new Board().pop()), /^RangeError/);
      expect([`${board}`, board.isLegal("a3-a4"), board.pop()], [before, true, "a5-a4"]);
    },

    async "under a node limit it gives the native program's replies"(engine, _, dialogue) {
      expect(dialogue.replies.length, dialogue.lines.length);
      for (const [i, line] of dialogue.lines.entries()) {
        const reply = await engine.send(line).catch((error) => `? ${error.message}`);
        expect([line, reply], [line, dialogue.replies[i].replace(/^=\s*/, "")]);
      }
    },
  };

  globalThis.scenarioNames = Object.keys(scenarios);
  globalThis.runScenario = async (name, tzaar, dialogue) => {
    const engine = await tzaar.createEngine();
    await scenarios[name](engine, tzaar, dialogue).finally(() => engine.close());
  };
})();

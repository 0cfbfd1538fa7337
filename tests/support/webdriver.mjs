// Debian's Firefox and WebKit, which Playwright cannot drive, through WebDriver's commands.
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 120_000;

/** Repeats an assertion until it holds. */
export async function eventually(check) {
  for (const end = Date.now() + PATIENCE_MS; ; await sleep(40)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

/** Starts a program with a home of its own. Gives what ends it, with all that it started. */
function start(home, program, ...words) {
  try {
    execSync(`command -v ${program}`);
  } catch {
    console.log(`skipped: ${program} is missing`);
    process.exit(77);
  }
  const env = { ...process.env, HOME: home };
  const child = spawn(program, words, { stdio: "ignore", detached: true, env });
  const ended = once(child, "exit");
  const kill = () => process.kill(-child.pid);
  process.on("exit", kill);
  return async () => {
    process.off("exit", kill);
    kill();
    await ended;
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  };
}

/** One tab. `command` takes a command's name in Firefox, its path over HTTP, and its parameters. */
function pageOf(command, close) {
  /** Runs a function in the page, and gives its result once that is settled. */
  const evaluate = (work, ...args) =>
    command("ExecuteScript", "execute/sync", { script: `return (${work})(...arguments)`, args });
  const act = (source) => command("PerformActions", "actions", { actions: [source] });
  const mouse = (...actions) => act({ type: "pointer", id: "mouse", actions });
  const moveTo = ({ x, y }) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
  const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));

  /** The middle of an element. In a selector, " >> " leads into a shadow root. */
  const middleOf = (selector) => eventually(() => evaluate((parts) => {
    const element = parts.reduce((host, part) =>
      (host?.shadowRoot ?? document).querySelector(part) ?? {}, null);
    element.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = element.getBoundingClientRect();
    if (!width || element.disabled) throw new Error(`${parts} is hidden or disabled`);
    return { x: x + width / 2, y: y + height / 2 };
  }, selector.split(" >> ")));

  return {
    evaluate,
    close,
    goto: (url) => command("Navigate", "url", { url }),
    reload: () => command("Refresh", "refresh", {}),
    click: async (selector) => mouse(moveTo(await middleOf(selector)), down, up),
    drag: async (from, to) =>
      mouse(moveTo(await middleOf(from)), down, moveTo(await middleOf(to)), up),
    type: (text) => act({ type: "key", id: "keys", actions: [...text].flatMap((value) =>
      [{ type: "keyDown", value }, { type: "keyUp", value }]) }),
  };
}

/** Firefox takes the commands itself, over its Marionette protocol: a length, a colon and JSON. */
export async function launchFirefox() {
  const home = mkdtempSync(`${tmpdir()}/tzaar-firefox-`);
  writeFileSync(`${home}/user.js`,
    "user_pref('marionette.port', 0);\nuser_pref('network.dns.disabled', true);\n");
  const close = start(home, "firefox-esr", "--headless", "--marionette", "--no-remote",
    "--profile", home, "about:blank");
  const [port] = await eventually(() =>
    [...readFileSync(`${home}/MarionetteActivePort`, "utf8").match(/\d+/)]);
  const socket = connect(Number(port), "127.0.0.1").setEncoding("latin1").on("error", () => {});
  const waiting = [];
  let unread = "";
  socket.on("data", (data) => {
    unread += data;
    for (let head; (head = unread.match(/^(\d+):/));) {
      const end = head[0].length + Number(head[1]);
      if (unread.length < end) return;
      const [, id, error, result] = Array.from(
        JSON.parse(Buffer.from(unread.slice(head[0].length, end), "latin1")));
      unread = unread.slice(end);
      if (error) waiting[id].reject(new Error(error.message));
      else waiting[id]?.resolve(result?.value);
    }
  });
  const command = (name, _, parameters) => new Promise((resolve, reject) => {
    const id = waiting.push({ resolve, reject }) - 1;
    const json = JSON.stringify([0, id, `WebDriver:${name}`, parameters]);
    socket.write(`${Buffer.byteLength(json)}:${json}`);
  });
  await once(socket, "data");
  await command("NewSession", "", {});
  return pageOf(command, close);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK has no headless mode, so it gets a display of its own. */
export async function launchWebKit() {
  const home = mkdtempSync(`${tmpdir()}/tzaar-webkit-`);
  const port = await freePort();
  const close = start(home, "xvfb-run", "--auto-servernum", "WebKitWebDriver", `--port=${port}`);
  async function post(path, parameters) {
    const body = JSON.stringify(parameters);
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method: "POST", body });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await eventually(() => fetch(`http://127.0.0.1:${port}/status`));
  const { sessionId } = await post("session", { capabilities: {} });
  return pageOf((_, path, parameters) => post(`session/${sessionId}/${path}`, parameters), close);
}

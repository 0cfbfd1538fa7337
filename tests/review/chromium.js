// Drives a headless Chromium over its DevTools pipe, with real key presses and clicks.
"use strict";

const { spawn } = require("node:child_process");
const { once } = require("node:events");

const FLAGS = [
  "--headless",
  "--remote-debugging-pipe",
  "--disable-gpu",
  "--disable-dev-shm-usage",
  "--no-first-run",
  // The browser itself stays off the network.
  "--disable-background-networking",
  "--disable-component-update",
  "--no-proxy-server",
  "--host-resolver-rules=MAP * ~NOTFOUND",
  // Chromium cannot use its sandbox as root, nor in most containers. It opens only our own pages.
  "--no-sandbox",
];

class Chromium {
  #child;
  #session;
  #lastId = 0;
  #unread = "";
  #waiting = new Map(); // by a call's id, or by an event's name
  events = [];

  async start(program, profile) {
    this.#child = spawn(program, [...FLAGS, `--user-data-dir=${profile}`], {
      stdio: ["ignore", "ignore", "inherit", "pipe", "pipe"],
    });
    this.#child.stdio[4].setEncoding("utf8").on("data", (text) => this.#receive(text));
    this.#child.on("exit", () => {
      for (const settle of this.#waiting.values()) settle({ error: { message: "Chromium ended" } });
    });
    const { targetId } = await this.call("Target.createTarget", { url: "about:blank" });
    const attached = await this.call("Target.attachToTarget", { targetId, flatten: true });
    this.#session = attached.sessionId;
    for (const domain of ["Page", "Runtime", "Network"]) await this.call(`${domain}.enable`);
  }

  async stop() {
    if (this.#child.exitCode !== null || this.#child.signalCode !== null) return;
    this.#child.stdio[3].end();
    await once(this.#child, "exit");
  }

  #receive(text) {
    const messages = (this.#unread + text).split("\0");
    this.#unread = messages.pop();
    for (const message of messages.map((json) => JSON.parse(json))) {
      if (message.method) this.events.push(message);
      this.#waiting.get(message.id ?? message.method)?.(message);
      this.#waiting.delete(message.id ?? message.method);
    }
  }

  #expect(key) {
    return new Promise((resolve, reject) => {
      this.#waiting.set(key, ({ result, error }) =>
        error ? reject(new Error(error.message)) : resolve(result),
      );
    });
  }

  call(method, params = {}) {
    const message = { id: ++this.#lastId, sessionId: this.#session, method, params };
    this.#child.stdio[3].write(`${JSON.stringify(message)}\0`);
    return this.#expect(message.id);
  }

  resize(screen) {
    return this.call("Emulation.setDeviceMetricsOverride", { deviceScaleFactor: 1, ...screen });
  }

  open(url) {
    return Promise.all([this.#expect("Page.loadEventFired"), this.call("Page.navigate", { url })]);
  }

  // Runs `action` in the page.
  async run(action, ...values) {
    const expression = `(${action})(...${JSON.stringify(values)})`;
    const reply = await this.call("Runtime.evaluate", { expression, returnByValue: true });
    if (reply.exceptionDetails) throw new Error(reply.result.description);
    return reply.result.value;
  }

  async press(key) {
    for (const type of ["keyDown", "keyUp"]) await this.call("Input.dispatchKeyEvent", { type, key });
  }

  // `across` runs from 0 at the element's left edge to 1 at its right.
  async click(selector, across = 0.5) {
    const box = await this.run((wanted) => {
      const element = document.querySelector(wanted);
      element.scrollIntoView({ block: "nearest" });
      return element.getBoundingClientRect().toJSON();
    }, selector);
    const spot = { x: box.x + across * box.width, y: box.y + box.height / 2 };
    for (const type of ["mousePressed", "mouseReleased"])
      await this.call("Input.dispatchMouseEvent", { type, ...spot, button: "left", clickCount: 1 });
  }
}

module.exports = { Chromium };

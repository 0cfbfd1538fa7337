// The page with the engine inside, which the scripts before this one hold.
/* global PUZZLES */
import { byId } from "#js/element/dom.js";
import { startPage } from "../page.js";

/** @type {{createEngine(): Promise<import("../engine/protocol.js").Session>}} */
const { createEngine } = Reflect.get(globalThis, "tzaar");

/**
 * A page that is running needs no more files, so a new release waits for the next load.
 * @param {ServiceWorkerContainer} workers
 */
async function install(workers) {
  let isInstalled = !!workers.controller;
  workers.addEventListener("controllerchange", () => {
    byId("update").hidden = !isInstalled;
    isInstalled = true;
  });
  const registration = await workers.register("service-worker.js");
  // On a home screen, the page may go for weeks without being loaded again.
  document.addEventListener("visibilitychange", () => registration.update().catch(() => {}));
}

startPage(() => createEngine(), undefined, async () => PUZZLES);

// Only a secure address has service workers. Without one, the board still works while online.
if (document.querySelector("link[rel=manifest]") && navigator.serviceWorker)
  install(navigator.serviceWorker).catch(console.warn);

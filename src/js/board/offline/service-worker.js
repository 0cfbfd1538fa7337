// Keeps a copy of the site's files, so that the board starts offline. It never touches the games.
// RELEASE is a digest of the page, so this script changes with it, and is then installed anew.
/* global RELEASE */

const worker = /** @type {import("./built-in.js").Worker} */ (/** @type {unknown} */ (globalThis));
const { scope } = worker.registration;
const PREFIX = `tzaar ${scope} `;
const CACHE = PREFIX + RELEASE;
const FILES = ["", "manifest.json", "icon.png"].map((name) => scope + name);

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((url) => new Request(url, { cache: "reload" })));
  await worker.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await worker.clients.claim();
}

worker.oninstall = (event) => event.waitUntil(install());
worker.onactivate = (event) => event.waitUntil(activate());
worker.onfetch = (event) => {
  const url = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
  if (!FILES.includes(url)) return;
  const copy = caches.match(url, { cacheName: CACHE });
  event.respondWith(copy.then((response) => response ?? fetch(event.request)));
};

/**
 * Keeps one whole version of the site for use offline. The build puts TEXTS and FILES above.
 *
 * A new version waits until it has every file, and until the only open window asks for it.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
const CACHE = `backbone ${ROOT}`; // bundles.js uses it too
/** @type {Record<string, string>} */
const TYPES = { html: "text/html", webmanifest: "application/manifest+json" };

/** @param {string} name */
async function download(name) {
  const options = { integrity: FILES[name] };
  const response = await fetch(ROOT + name, options).catch(() =>
    fetch(ROOT + name, { ...options, cache: "reload" }),
  );
  if (!response.ok) throw new Error(`${name} gave ${response.status}.`);
  await (await caches.open(CACHE)).put(ROOT + name, response);
}

async function keepAll() {
  const kept = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => url));
  await Promise.all(Object.keys(FILES).map((name) => kept.has(ROOT + name) || download(name)));
}

async function takeOver() {
  await worker.clients.claim();
  if (worker.registration.installing) return; // The files of a still newer version are arriving.
  const cache = await caches.open(CACHE);
  for (const request of await cache.keys()) {
    if (!(request.url.slice(ROOT.length) in FILES)) await cache.delete(request);
  }
}

async function stopWaitingIfAlone() {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (windows.filter(({ url }) => nameOf(url) === "index.html").length < 2) worker.skipWaiting();
}

/** @param {string} url */
function nameOf(url) {
  return url.startsWith(ROOT) ? url.slice(ROOT.length).split(/[?#]/)[0] || "index.html" : "";
}

worker.addEventListener("install", (event) => event.waitUntil(keepAll()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) => {
  event.waitUntil(event.data === "update" ? stopWaitingIfAlone() : keepAll().catch(() => {}));
});
worker.addEventListener("fetch", (event) => {
  const name = nameOf(event.request.url);
  if (Object.hasOwn(TEXTS, name)) {
    const headers = { "content-type": `${TYPES[name.split(".")[1]]}; charset=utf-8` };
    event.respondWith(new Response(TEXTS[name], { headers }));
  } else if (Object.hasOwn(FILES, name)) {
    const kept = caches.match(ROOT + name, { cacheName: CACHE, ignoreVary: true });
    event.respondWith(kept.catch(() => {}).then((response) => response ?? fetch(event.request)));
  }
});

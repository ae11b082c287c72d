/**
 * Keeps one whole version of the site for use offline. The build puts TEXTS and FILES above.
 *
 * A new version waits until it has every file, and until the only open window asks for it.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
const CACHE = `backbone ${ROOT}`; // bundles.js uses it too
const CACHE_WAIT_MS = 4000;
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

/** @param {unknown} sender A window that is closing or being loaded again is not listed. */
async function isOnlyWindow(sender) {
  const all = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const ours = all.filter(({ url }) => nameOf(url) === "index.html");
  return ours.length === 1 && sender instanceof Client && ours[0].id === sender.id;
}

/** @param {ExtendableMessageEvent} request */
async function takeOver({ source }) {
  if (await isOnlyWindow(source)) worker.skipWaiting();
}

/**
 * Replace any lost files, and remove those of other versions once no window can want them.
 * @param {ExtendableMessageEvent} request
 */
async function tidy({ source, data: { script } }) {
  await keepAll();
  if (!(nameOf(script) in FILES && (await isOnlyWindow(source)))) return;
  const cache = await caches.open(CACHE);
  for (const { url } of await cache.keys()) {
    const { installing, waiting } = worker.registration;
    if (!(nameOf(url) in FILES || installing || waiting)) await cache.delete(url);
  }
}

/**
 * A cache that doesn't answer would leave the page waiting for ever, so the host is then asked too.
 * @param {string} name
 * @param {Request} request
 */
async function keptOrFetched(name, request) {
  const kept = caches.match(ROOT + name, { cacheName: CACHE, ignoreVary: true }).catch(() => {});
  const delay = new Promise((resolve) => setTimeout(resolve, CACHE_WAIT_MS));
  const prompt = await Promise.race([kept, delay]);
  if (prompt) return prompt;
  const fetched = await fetch(request).catch(() => Response.error());
  return fetched.ok ? fetched : ((await kept) ?? fetched);
}

/** @param {string} url */
function nameOf(url) {
  return url.startsWith(ROOT) ? url.slice(ROOT.length).split(/[?#]/)[0] || "index.html" : "";
}

worker.addEventListener("install", (event) => event.waitUntil(keepAll()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  event.waitUntil(event.data.wish === "tidy" ? tidy(event).catch(() => {}) : takeOver(event));
});
worker.addEventListener("fetch", (event) => {
  const name = nameOf(event.request.url);
  if (Object.hasOwn(TEXTS, name)) {
    const headers = { "content-type": `${TYPES[name.split(".")[1]]}; charset=utf-8` };
    event.respondWith(new Response(TEXTS[name], { headers }));
  } else if (/^(files|page-\w+)\//.test(name)) {
    event.respondWith(keptOrFetched(name, event.request));
  }
});

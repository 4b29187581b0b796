// The service worker, which keeps one whole version of the page for when the network is off.
//
// `web/assemble.sh` puts two constants before this: VERSION, and FILES with the digest of each. Every file but index.html
// is asked for with `?v=VERSION`, so a page gets only files of its own version, even if another takes over as it loads.

/** Other copies of the game, and other programs, may share the origin's caches. */
const FAMILY = `ninefold ${registration.scope} `;
const CACHE = FAMILY + VERSION;
const START = new URL("index.html", registration.scope).href;

async function fetchChecked(url, integrity) {
  // The browser's own cache has just seen the large file. If it holds another version, the server is asked.
  const response = await fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: "reload" }));
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response;
}

/** Only the latest whole version stays. It serves until this one is whole, and after that any page that is still loading. */
async function makeRoom() {
  const names = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  const starts = await Promise.all(names.map((cacheName) => caches.match(START, { cacheName })));
  const kept = names.findLast((name, i) => name !== CACHE && starts[i]);
  await Promise.all(names.filter((name) => name !== kept).map((name) => caches.delete(name)));
}

/** Fails if the server has only a part of this version, as during an upload. The browser then tries again later. */
async function fill() {
  // Some hosts add to every page, so this one has no digest.
  const page = await (await fetch(START, { cache: "no-cache" })).text();
  if (!page.includes(`?v=${VERSION}`)) throw new Error("index.html is of another version");
  await makeRoom();
  const cache = await caches.open(CACHE);
  try {
    for (const [name, digest] of Object.entries(FILES)) {
      const url = `${name}?v=${VERSION}`;
      await cache.put(url, await fetchChecked(url, digest));
    }
    // It comes last, so that a cache which has it has everything.
    await cache.put(START, new Response(page, { headers: { "content-type": "text/html; charset=utf-8" } }));
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

async function takeOver() {
  await clients.claim();
  for (const page of await clients.matchAll()) page.postMessage(VERSION);
}

async function answer(event, url, isStart) {
  const cacheName = isStart ? CACHE : FAMILY + url.searchParams.get("v");
  const kept = await caches.match(isStart ? START : url, { cacheName, ignoreVary: true }).catch(() => {});
  // Something has cleared the cache.
  if (!kept && isStart) event.waitUntil(fill().catch(() => {}));
  return kept ?? fetch(event.request);
}

addEventListener("install", (event) => event.waitUntil(fill().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
addEventListener("message", (event) => event.source.postMessage(VERSION));
addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  const isStart = event.request.mode === "navigate" && [registration.scope, START].includes(url.origin + url.pathname);
  if (event.request.method === "GET" && (isStart || url.searchParams.has("v"))) event.respondWith(answer(event, url, isStart));
});

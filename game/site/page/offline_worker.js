// The service worker. It keeps the whole of one version or nothing of it, and then serves that.
// tools/site/build.py puts RELEASE before it.

/** @type {any} */
const worker = self;
const SCOPE = `${worker.registration.scope}`;
const CACHE = `${SCOPE} ${RELEASE.version}`;
const PAGE = `${SCOPE}index.html`;

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(keepEverything());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(takeOver());
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(update(event.source));
worker.onfetch = (/** @type {any} */ event) => event.respondWith(answer(event.request));

/** The oldest first. */
async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(`${SCOPE} `));
}

async function otherCaches() {
  return (await ownCaches()).filter((name) => name !== CACHE);
}

/** Of the languages, only those that an older version has had to keep. */
async function wantedFiles() {
  const older = await Promise.all((await otherCaches()).map((name) => caches.open(name)));
  const kept = (await Promise.all(older.map((cache) => cache.keys()))).flat();
  /** @param {string} name */
  const language = (name) => name.split("/languages/")[1];
  const used = new Set([
    undefined,
    ...kept.map(({ url }) => language(`/${url.replace(SCOPE, "")}`)),
  ]);
  return Object.entries(RELEASE.files ?? {}).filter(([name]) => used.has(language(name)));
}

async function keepEverything() {
  const cache = await caches.open(CACHE);
  // Some hosts add to a page, so it can have no checksum.
  const page = await (await fetch(PAGE, { cache: "no-cache" })).text();
  if (!page.includes(RELEASE.version)) throw new Error("The page is of another version.");
  const kept = (await wantedFiles()).map(async ([name, integrity]) => {
    const older = name.startsWith(RELEASE.runtime) && (await caches.match(SCOPE + name));
    await cache.put(name, older || (await fetchWhole(name, integrity)));
  });
  await Promise.all(kept);
  await cache.put(PAGE, new Response(page, { headers: { "Content-Type": "text/html" } }));
}

/** The browser may hold a broken copy that the host takes for the right one, as their dates agree. @param {string} name @param {string} integrity */
function fetchWhole(name, integrity) {
  const afresh = () => fetch(name, { integrity, cache: "reload" });
  return fetch(name, { integrity, cache: "no-cache" }).catch(afresh);
}

async function dropOlderVersions() {
  const stillNewer = worker.registration.installing && (await ownCaches()).at(-1);
  const older = (await otherCaches()).filter((name) => name !== stillNewer);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** The old worker then serves this version until every tab has closed. Taking over sooner can hang. @param {MessagePort} tab */
async function update(tab) {
  await dropOlderVersions();
  tab.postMessage("reload");
}

async function takeOver() {
  await dropOlderVersions();
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const [address] = request.url.split(/[?#]/);
  const kept = (/** @type {string | undefined} */ cacheName) =>
    caches.match(address === SCOPE ? PAGE : address, { cacheName, ignoreVary: true });
  return (await kept(CACHE)) ?? (await kept(undefined)) ?? fetch(request);
}

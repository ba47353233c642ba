// Keeps one whole build for offline play. Of its chapters it keeps those that have been opened.
//
// Builds cannot mix, because the page names its build's folder and a folder's files never change. A new worker does not
// skip waiting, so the old build's cache lasts until the last tab that may need it has closed.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const BUILD = "@BUILD@";
const SCOPE = worker.registration.scope;
const PAGE = `${SCOPE}index.html`;
// Caches belong to the origin, which other copies of the arcade may share.
const PREFIX = `night-arcade ${SCOPE} `;
const CACHE = PREFIX + BUILD;
/** How long a visit waits for the network's page before it takes the stored one. */
const PATIENCE_MS = 3000;

async function store() {
  const [listing, page] = await Promise.all([fetch(`${BUILD}/build.json`), fetch(PAGE, { cache: "no-cache" })]);
  const html = await page.text();
  if (!listing.ok || !html.includes(BUILD)) throw new Error(`the server does not hold all of ${BUILD}`);

  /** @type {{ site: string[] }} */
  const { site } = await listing.json();
  const requests = site
    .filter((file) => file !== "index.html")
    // The page has just downloaded most of its build, which need not cross the network again.
    .map((file) => new Request(file, { cache: file.startsWith(BUILD) ? "default" : "no-cache" }));
  const cache = await caches.open(CACHE);
  await cache.addAll(requests);
  // A fresh response, because some hosts redirect index.html, and a visit refuses a redirected one.
  await cache.put(PAGE, new Response(html, { headers: { "content-type": "text/html; charset=utf-8" } }));
}

async function takeOver() {
  // Names come in the order they were made. A later one may be a newer worker's, half filled.
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all(names.slice(0, Math.max(names.indexOf(CACHE), 0)).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The network's page comes first, so that the next visit after an update gets it.
 * @param {Request} request
 */
async function visit(request) {
  const stored = await caches.match(PAGE, { cacheName: CACHE });
  if (!stored) return fetch(request);
  const fresh = fetch(request, { cache: "no-cache" }).then(
    (response) => (response.status < 400 ? response : stored),
    () => stored,
  );
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, stored))]);
}

/**
 * Looks in every cache, since a tab may already run the build of a worker that is still waiting.
 * @param {FetchEvent} event
 */
async function file(event) {
  const { request } = event;
  const stored = await caches.match(request, { ignoreVary: true });
  if (stored) return stored;
  const response = await fetch(request);
  if (response.ok && request.url.startsWith(`${SCOPE}${BUILD}/`)) {
    const copy = response.clone();
    // A download that breaks off is not kept, and the page tries it again.
    event.waitUntil(caches.open(CACHE).then((cache) => cache.put(request, copy)).catch(() => {}));
  }
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.method !== "GET" || !address.startsWith(SCOPE)) return;
  event.respondWith(address === SCOPE || address === PAGE ? visit(request) : file(event));
});

// Keeps one whole build for offline play.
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

/** A download is given up when nothing has come for this long. */
const STALL_MS = 10_000;
const TRIES = 3;

/**
 * A whole file. It is tried again if it fails or stalls.
 * @param {string} file
 * @returns {Promise<Response>}
 */
async function download(file, tries = TRIES) {
  const abort = new AbortController();
  let timer = setTimeout(() => abort.abort(), STALL_MS);
  const watch = new TransformStream({
    transform(part, out) {
      clearTimeout(timer);
      timer = setTimeout(() => abort.abort(), STALL_MS);
      out.enqueue(part);
    },
  });
  try {
    // The page has just downloaded much of its build, which need not cross the network again.
    const cache = file.startsWith(BUILD) && tries === TRIES ? "default" : "no-cache";
    const response = await fetch(file, { cache, signal: abort.signal });
    if (!response.ok) throw new Error(`${file}: status ${response.status}`);
    const body = await new Response(response.body?.pipeThrough(watch)).arrayBuffer();
    // A fresh response, because some hosts redirect index.html, and a visit refuses a redirected one.
    return new Response(body, { headers: { "content-type": response.headers.get("content-type") ?? "" } });
  } catch (error) {
    if (tries > 1) return download(file, tries - 1);
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

/** What an earlier try has stored is kept. The page comes last, since a visit takes it as the sign of a whole build. */
async function store() {
  const [listing, page] = await Promise.all([download(`${BUILD}/build.json`), download(PAGE)]);
  if (!(await page.clone().text()).includes(BUILD)) throw new Error(`the server does not hold all of ${BUILD}`);
  /** @type {{ site: string[] }} */
  const { site } = await listing.json();
  const cache = await caches.open(CACHE);
  const files = site.filter((file) => file !== "index.html");
  // Two at a time, so that the game's own downloads always find a connection free.
  const work = async () => {
    for (let file = files.shift(); file; file = files.shift()) {
      if (!(await cache.match(file))) await cache.put(file, await download(file));
    }
  };
  await Promise.all([work(), work()]);
  await cache.put(PAGE, page);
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
 * @param {Request} request
 */
async function file(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.method !== "GET" || !address.startsWith(SCOPE)) return;
  event.respondWith(address === SCOPE || address === PAGE ? visit(request) : file(request));
});

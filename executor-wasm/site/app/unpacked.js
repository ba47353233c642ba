// Keeps the first module unpacked beside the offline copy of its build, so that a later visit need not unpack it.

import { unpack } from "./xz.js";

/** @param {string} file */
const keyOf = (file) => new URL(`${file}?unpacked`, import.meta.url);

/** @param {string} file */
export async function findUnpacked(file) {
  // A sandboxed frame and a page on plain HTTP have no caches.
  const find = async () => caches.match(keyOf(file));
  return find().catch(() => undefined);
}

/**
 * It goes into the cache that has the packed file, and so is deleted with that.
 * @param {string} file
 */
export async function keepUnpacked(file) {
  await navigator.serviceWorker.ready;
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    const packed = await cache.match(new URL(file, import.meta.url));
    if (packed && !(await cache.match(keyOf(file)))) {
      // Whole, because Firefox stores as much of a stream as had come when the page was closed.
      const module = await (await unpack(packed)).arrayBuffer();
      await cache.put(keyOf(file), new Response(module, { headers: { "content-type": "application/wasm" } }));
    }
  }
}

/** @param {string} file */
export async function dropUnpacked(file) {
  for (const name of await caches.keys()) await (await caches.open(name)).delete(keyOf(file));
}

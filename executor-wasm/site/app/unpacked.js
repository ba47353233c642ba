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
      await cache.put(keyOf(file), await unpack(packed, "application/wasm"));
    }
  }
}

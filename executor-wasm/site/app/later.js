// The code that no game needs to start. It follows the first frame, and its start puts it in the first module's table.

import { Download } from "./download.js";
import { unpack, unpackNow } from "./xz.js";

/** @type {{ file: import("./download.js").Entry, imports: WebAssembly.Imports, kept?: ArrayBuffer } | undefined} */
let missing;

/**
 * @param {import("./download.js").Entry} file
 * @param {WebAssembly.Exports} first The first module's.
 */
export async function expectLater(file, first) {
  // A request that the page waits for may pass the service worker by, so its copy is taken beforehand.
  const copy = async () => (await caches.match(new URL(file.file, import.meta.url)))?.arrayBuffer();
  missing = { file, imports: { first }, kept: await copy().catch(() => undefined) };
}

export async function loadLater() {
  if (!missing) return;
  const { file, imports } = missing;
  const compile = (/** @type {Response} */ packed) => WebAssembly.compileStreaming(unpack(packed, "application/wasm"));
  await WebAssembly.instantiate(await new Download(file, compile).result, imports);
  missing = undefined;
}

/** The game has called that code before it has come, and cannot wait but by stopping the page. */
export function loadNow() {
  if (!missing) return;
  console.warn("The later code was needed early. If that happens at every start, run: cargo xtask web-profile");
  try {
    const packed = missing.kept ? new Uint8Array(missing.kept) : fetchNow(missing.file.file);
    new WebAssembly.Instance(new WebAssembly.Module(unpackNow(packed)), missing.imports);
  } catch (cause) {
    throw new WebAssembly.RuntimeError(`the later code could not be downloaded: ${cause}`);
  }
  missing = undefined;
}

/** @param {string} file */
function fetchNow(file) {
  const request = new XMLHttpRequest();
  request.open("GET", new URL(file, import.meta.url), false);
  // A page may wait only for text. In this encoding each character's low byte is a byte of the file.
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  if (request.status !== 200) throw new Error(`status ${request.status}`);
  return Uint8Array.from(request.responseText, (character) => character.charCodeAt(0));
}

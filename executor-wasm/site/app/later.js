// The code that no game needs to start. It follows the first frame, and its start puts it in the first module's table.

import { Download } from "./download.js";
import { unpack, unpackNow } from "./xz.js";

/** @type {{ file: import("./download.js").Entry, imports: WebAssembly.Imports } | undefined} */
let missing;

/**
 * @param {import("./download.js").Entry} file
 * @param {WebAssembly.Exports} first The first module's.
 */
export function expectLater(file, first) {
  missing = { file, imports: { first } };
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
    const request = new XMLHttpRequest();
    request.open("GET", new URL(missing.file.file, import.meta.url), false);
    // A page may wait only for text. In this encoding each character's low byte is a byte of the file.
    request.overrideMimeType("text/plain; charset=x-user-defined");
    request.send();
    if (request.status !== 200) throw new Error(`status ${request.status}`);
    const packed = Uint8Array.from(request.responseText, (character) => character.charCodeAt(0));
    new WebAssembly.Instance(new WebAssembly.Module(unpackNow(packed)), missing.imports);
  } catch (cause) {
    throw new WebAssembly.RuntimeError(`the later code could not be downloaded: ${cause}`);
  }
  missing = undefined;
}

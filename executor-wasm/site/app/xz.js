// The code and the packs travel as xz, since a host may compress nothing, and gzip is half as large again.

import { Download } from "./download.js";
import init, { Unpacker } from "./unpack.js";

/** So much is unpacked between two frames. */
const STEP = 1 << 16;

/** @type {Promise<unknown> | undefined} */
let loaded;

/**
 * @param {import("./download.js").Entry} entry
 * @param {() => void} onChange
 */
export function loadUnpacker(entry, onChange) {
  const start = async (/** @type {Response} */ response) => init({ module_or_path: await response.arrayBuffer() });
  const download = new Download(entry, start, onChange);
  loaded = download.result;
  return download;
}

/**
 * The same response, unpacked as it arrives.
 * @param {Response} response
 * @param {string} [type]
 */
export async function unpack({ body }, type = "application/octet-stream") {
  await loaded;
  const unpacker = Unpacker.open();
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const stream = new TransformStream({
    async transform(packed, out) {
      for (let at = 0; at < packed.length; at += STEP) {
        if (at > 0) await nextTask();
        const bytes = unpacker.push(packed.subarray(at, at + STEP));
        if (bytes.length > 0) out.enqueue(bytes);
      }
    },
    flush: () => unpacker.free(),
  });
  return new Response(body?.pipeThrough(stream), { headers: { "content-type": type } });
}

/** @param {Uint8Array} packed */
export function unpackNow(packed) {
  const unpacker = Unpacker.open();
  const bytes = unpacker.push(packed);
  unpacker.free();
  return bytes;
}

/** A timer would be slowed in a hidden tab. */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve));
}

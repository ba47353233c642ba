// The code and the packs travel as xz, since a host may compress nothing, and gzip is half as large again.

import { Download } from "./download.js";
import { Unpacker } from "./unpack.js";
import { serve, startUnpacker } from "./xz-port.js";

/** So much is unpacked in one task. */
const STEP = 1 << 16;
/** A worker's script may stall, with no error. After so long the page does the work itself. */
const WORKER_PATIENCE_MS = 5000;

/** A sandboxed frame may have no worker. @type {Promise<Worker | undefined>} */
const worker = new Promise((resolve) => {
  const made = new Worker(new URL("xz-worker.js", import.meta.url), { type: "module" });
  const giveUp = () => {
    made.terminate();
    resolve(undefined);
  };
  const patience = setTimeout(giveUp, WORKER_PATIENCE_MS);
  made.onerror = () => resolve(undefined);
  made.onmessage = () => {
    clearTimeout(patience);
    resolve(made);
  };
}).catch(() => undefined);

/** @type {Promise<unknown> | undefined} */
let loaded;

/**
 * @param {import("./download.js").Entry} entry
 * @param {() => void} onChange
 */
export function loadUnpacker(entry, onChange) {
  const start = async (/** @type {Response} */ response) => {
    const module = await WebAssembly.compile(await response.arrayBuffer());
    startUnpacker(module);
    (await worker)?.postMessage(module);
  };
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
  const { port1: port, port2: farEnd } = new MessageChannel();
  const helper = await worker;
  if (helper) helper.postMessage(farEnd, [farEnd]);
  else serve(farEnd);
  const feed = new WritableStream({
    write(/** @type {Uint8Array} */ packed) {
      for (let at = 0; at < packed.length; at += STEP) port.postMessage(packed.slice(at, at + STEP));
    },
  });
  const unpacked = new ReadableStream({
    start(out) {
      port.onmessage = ({ data }) => {
        if (data instanceof Uint8Array) return out.enqueue(data);
        port.close();
        if (data === null) out.close();
        else out.error(new Error(data));
      };
      const giveUp = (/** @type {unknown} */ cause) => {
        port.onmessage = null;
        out.error(cause);
      };
      body?.pipeTo(feed).catch(giveUp).finally(() => port.postMessage(null));
    },
    cancel: () => port.close(),
  });
  return new Response(unpacked, { headers: { "content-type": type } });
}

/** @param {Uint8Array} packed */
export function unpackNow(packed) {
  const unpacker = Unpacker.open();
  const bytes = unpacker.push(packed);
  unpacker.free();
  return bytes;
}

// The unpacking end of a file's port, in a worker or in the page.

import { initSync, Unpacker } from "./unpack.js";

/** @param {WebAssembly.Module} module */
export function startUnpacker(module) {
  initSync({ module });
}

/**
 * Answers each packed part with what it unpacks to, the last `null` with `null`, and damage with its cause.
 * @param {MessagePort} port
 */
export function serve(port) {
  const unpacker = Unpacker.open();
  port.onmessage = ({ data }) => {
    if (data === null) {
      unpacker.free();
      return port.postMessage(null);
    }
    try {
      const bytes = unpacker.push(data);
      port.postMessage(bytes, [bytes.buffer]);
    } catch (error) {
      port.postMessage(String(error));
    }
  };
}

// The types of unpack.js, which wasm-bindgen writes beside these modules.

export class Unpacker {
  static open(): Unpacker;
  push(packed: Uint8Array): Uint8Array<ArrayBuffer>;
  free(): void;
}

export function initSync(options: { module: WebAssembly.Module }): unknown;

// The types of unpack.js, which wasm-bindgen writes beside these modules.

export class Unpacker {
  static open(): Unpacker;
  push(packed: Uint8Array): Uint8Array<ArrayBuffer>;
  free(): void;
}

export default function init(options: { module_or_path: ArrayBuffer }): Promise<unknown>;

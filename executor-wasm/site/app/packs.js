// The game's data files. They travel in packs, one for the shell and one for each game.

import { download } from "./download.js";

/**
 * The gzip of its files, end to end.
 * @typedef {object} Pack
 * @property {string} file
 * @property {number} bytes
 * @property {Record<string, [offset: number, length: number]>} files
 */

export class Packs {
  #packs;
  /** @type {Map<string, Promise<Uint8Array>>} */
  #opened = new Map();

  /** @param {Record<string, Pack>} packs */
  constructor(packs) {
    this.#packs = packs;
  }

  /**
   * Downloads and unzips a pack, once.
   * @param {string} name
   * @param {(bytes: number) => void} [count]
   */
  open(name, count) {
    const contents = this.#opened.get(name) ?? download(this.#packs[name], count).then(unzip);
    this.#opened.set(name, contents);
    return contents;
  }

  /** @param {string} path */
  async read(path) {
    const name = Object.keys(this.#packs).find((name) => Object.hasOwn(this.#packs[name].files, path));
    if (name === undefined) return undefined;
    const [offset, length] = this.#packs[name].files[path];
    return (await this.open(name)).subarray(offset, offset + length);
  }
}

/** @param {Response} response */
async function unzip({ body }) {
  return new Uint8Array(await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

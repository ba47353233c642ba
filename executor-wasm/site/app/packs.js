// The game's data files. They travel in packs: see xtask/src/web/packs.rs.

import { download } from "./download.js";

/**
 * The gzip of its files, end to end.
 * @typedef {object} Pack
 * @property {string} file
 * @property {number} bytes
 * @property {Record<string, [offset: number, length: number]>} files
 * @property {string | null} standIn The file that does for any of them until the first frame is up.
 */

const RETRY_MS = 3000;

export class Packs {
  #packs;
  /** @type {Map<string, Promise<Uint8Array>>} */
  #opened = new Map();
  /** The paths that got a stand-in, by pack, until the first frame is up. @type {Map<string, string[]> | undefined} */
  #owed = new Map();
  /** @type {string[]} */
  #arrived = [];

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

  /**
   * @param {string} path
   * @returns {Promise<Uint8Array | undefined>}
   */
  async read(path) {
    const name = Object.keys(this.#packs).find((name) => Object.hasOwn(this.#packs[name].files, path));
    if (name === undefined) return undefined;
    const { files, standIn } = this.#packs[name];
    if (standIn && this.#owed && !this.#opened.has(name)) {
      this.#owed.set(name, [...(this.#owed.get(name) ?? []), path]);
      return this.read(standIn);
    }
    const [offset, length] = files[path];
    return (await this.open(name)).subarray(offset, offset + length);
  }

  /** Downloads what the stand-ins stood for. The game plays without it, so a failure is only tried again. */
  async catchUp() {
    const owed = [...(this.#owed ?? [])];
    this.#owed = undefined;
    const fetchPack = async (/** @type {[string, string[]]} */ [name, paths]) => {
      for (;;) {
        const contents = download(this.#packs[name], undefined, () => {}).then(unzip);
        if (await contents.catch(console.warn)) {
          this.#opened.set(name, contents);
          return this.#arrived.push(...paths);
        }
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    };
    await Promise.all(owed.map(fetchPack));
  }

  takeArrived() {
    return this.#arrived.splice(0);
  }
}

/** @param {Response} response */
async function unzip({ body }) {
  return new Uint8Array(await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

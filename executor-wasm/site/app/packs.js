// The game's data files. They travel in packs: see xtask/src/web/packs.rs.

import { Download } from "./download.js";
import { unpack } from "./xz.js";

/**
 * The xz of its files, end to end.
 * @typedef {object} Pack
 * @property {string} file
 * @property {number} bytes
 * @property {string[]} levels Those that need it besides their game's own packs.
 * @property {string | null} standIn The file that does for any of them until the first frame is up.
 */

export class Packs {
  #packs;
  /** Where each file is, by pack. @type {Record<string, Record<string, [offset: number, length: number]>>} */
  #files = {};
  /** @type {Map<string, Download<Uint8Array>>} */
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
   * No file can be asked for until it has come.
   * @param {import("./download.js").Entry} index
   * @param {() => void} onChange
   */
  loadIndex(index, onChange) {
    const read = async (/** @type {Response} */ packed) => (this.#files = await (await unpack(packed)).json());
    return new Download(index, read, onChange);
  }

  /**
   * Downloads and unpacks a pack, once.
   * @param {string} name
   * @param {() => void} [onChange]
   */
  open(name, onChange) {
    const download = this.#opened.get(name) ?? new Download(this.#packs[name], unpackWhole, onChange);
    this.#opened.set(name, download);
    return download;
  }

  /**
   * Opens the packs that a file needs, and says how far they have come: from 0 to 1, or undefined while one waits.
   * @param {string} folder Its game's.
   * @param {string} file
   */
  progressOf(folder, file) {
    const own = [folder, `${folder}_music`, `${folder}_medals`];
    const isNeeded = (/** @type {string} */ name) =>
      own.includes(name) || this.#packs[name].levels.includes(file) || Object.hasOwn(this.#files[name], file);
    const names = Object.keys(this.#packs).filter(isNeeded);
    const downloads = names.map((name) => this.open(name));
    if (downloads.every(({ done }) => done)) return 1;
    if (downloads.some(({ waiting }) => waiting)) return undefined;
    const total = names.reduce((sum, name) => sum + this.#packs[name].bytes, 0);
    // The last byte is not the end, since a pack is still to be unpacked.
    return downloads.reduce((sum, { received }) => sum + received, 0) / (total + 1);
  }

  /**
   * @param {string} path
   * @returns {Promise<Uint8Array | undefined>}
   */
  async read(path) {
    const name = Object.keys(this.#packs).find((name) => Object.hasOwn(this.#files[name], path));
    if (name === undefined) return undefined;
    const { standIn } = this.#packs[name];
    if (standIn && this.#owed && !this.#opened.has(name)) {
      this.#owed.set(name, [...(this.#owed.get(name) ?? []), path]);
      return this.read(standIn);
    }
    const [offset, length] = this.#files[name][path];
    return (await this.open(name).result).subarray(offset, offset + length);
  }

  /** Downloads what the stand-ins stood for. */
  async catchUp() {
    const owed = [...(this.#owed ?? [])];
    this.#owed = undefined;
    const fetchPack = async (/** @type {[string, string[]]} */ [name, paths]) => {
      await this.open(name).result;
      this.#arrived.push(...paths);
    };
    await Promise.all(owed.map(fetchPack));
  }

  takeArrived() {
    return this.#arrived.splice(0);
  }
}

/** @param {Response} response */
async function unpackWhole(response) {
  return new Uint8Array(await (await unpack(response)).arrayBuffer());
}

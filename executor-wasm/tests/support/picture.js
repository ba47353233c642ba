import { PNG } from "pngjs";

/** A screenshot. */
export class Picture {
  #png;

  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.#png = PNG.sync.read(bytes);
  }

  /** How many colours it has, ignoring slight differences. A blank canvas has one. */
  get colours() {
    const { data } = this.#png;
    const seen = new Set();
    for (let at = 0; at < data.length; at += 4) seen.add(data.readUInt32BE(at) & 0xf0f0f000);
    return seen.size;
  }

  /**
   * The share of pixels that clearly differ from those of another picture of the same size.
   * @param {Picture} other
   */
  differenceFrom(other) {
    const ours = this.#png.data;
    const theirs = other.#png.data;
    let differing = 0;
    for (let at = 0; at < ours.length; at += 4) {
      if ([0, 1, 2].some((channel) => Math.abs(ours[at + channel] - theirs[at + channel]) > 24)) differing++;
    }
    return differing / (ours.length / 4);
  }
}

// The arcade's sound, as Web Audio nodes. The browser mixes them on a thread of its own, so a slow frame leaves no gap.

/** The mixer's own. With it, the browser converts the rate once, after the mix. */
const SAMPLE_RATE = 44_100;

/**
 * @param {Float32Array} samples Each frame's channels in turn.
 * @param {number} numberOfChannels
 * @param {number} sampleRate
 */
export function makeBuffer(samples, numberOfChannels, sampleRate) {
  const buffer = new AudioBuffer({ length: samples.length / numberOfChannels, numberOfChannels, sampleRate });
  for (let channel = 0; channel < numberOfChannels; channel++) {
    const own = buffer.getChannelData(channel);
    for (let frame = 0; frame < own.length; frame++) own[frame] = samples[frame * numberOfChannels + channel];
  }
  return buffer;
}

export class Speaker {
  #mostEffects;
  #earlierGain;
  /** There is none until the first gesture. @type {{ context: AudioContext, buses: GainNode[] } | undefined} */
  #output;
  /** Of the music and of the effects. */
  #gains = [0, 0];
  #isHeld = false;
  /** @type {AudioBuffer | undefined} */
  #piece;
  /** @type {AudioBufferSourceNode | undefined} */
  #music;
  /** Those that are playing, the oldest first. @type {Map<AudioBufferSourceNode, GainNode>} */
  #effects = new Map();

  /**
   * @param {number} mostEffects The oldest gives way past this many.
   * @param {number} earlierGain Earlier plays of an effect step back by this factor.
   */
  constructor(mostEffects, earlierGain) {
    this.#mostEffects = mostEffects;
    this.#earlierGain = earlierGain;
  }

  /** Call it in each gesture, since a browser may not have counted the last one. */
  open() {
    if (!this.#output) {
      const context = new AudioContext({ latencyHint: "interactive", sampleRate: SAMPLE_RATE });
      const buses = this.#gains.map((gain) => new GainNode(context, { gain }));
      buses.forEach((bus) => bus.connect(context.destination));
      this.#output = { context, buses };
      this.setMusic(this.#piece);
    }
    this.#follow();
  }

  /**
   * @param {AudioBuffer} buffer
   * @param {number} playbackRate
   */
  play(buffer, playbackRate) {
    if (!this.#output) return;
    const { context, buses } = this.#output;
    for (const [source, { gain }] of this.#effects) {
      if (source.buffer === buffer) gain.value *= this.#earlierGain;
    }
    if (this.#effects.size === this.#mostEffects) {
      const [oldest] = this.#effects.keys();
      oldest.stop();
      this.#effects.delete(oldest);
    }
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
    const gain = new GainNode(context);
    source.connect(gain).connect(buses[1]);
    source.addEventListener("ended", () => {
      this.#effects.delete(source);
      gain.disconnect();
    });
    this.#effects.set(source, gain);
    source.start();
  }

  /** @param {AudioBuffer} [buffer] */
  setMusic(buffer) {
    this.#piece = buffer;
    this.#music?.stop();
    this.#music = undefined;
    if (!buffer || !this.#output) return;
    this.#music = new AudioBufferSourceNode(this.#output.context, { buffer, loop: true });
    this.#music.connect(this.#output.buses[0]);
    this.#music.start();
  }

  /** @param {number[]} gains Of the music and of the effects. */
  setGains(...gains) {
    if (gains.every((gain, index) => gain === this.#gains[index])) return;
    this.#gains = gains;
    this.#output?.buses.forEach((bus, index) => (bus.gain.value = gains[index]));
  }

  /** @param {boolean} isHeld */
  setHeld(isHeld) {
    if (isHeld === this.#isHeld) return;
    this.#isHeld = isHeld;
    this.#follow();
  }

  #follow() {
    const context = this.#output?.context;
    // With no sound device, or in a call on a phone, the browser refuses. The next gesture tries again.
    (this.#isHeld ? context?.suspend() : context?.resume())?.catch(() => {});
  }
}

// A private PulseAudio server with a null sink, and what that sink is played.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import path from "node:path";
import { eventually } from "./tab.js";

export class Speaker {
  /** For the programs that are to play through it. @type {Record<string, string>} */
  env = {};
  /** The loudest sample so far, of 32,767. */
  loudest = 0;
  /** When there was last any sound, and when it had begun. */
  heard = { from: NaN, to: -Infinity };
  /** The most silent samples in a row so far. A test may set it back. */
  longestGap = 0;
  #gap = 0;

  /**
   * @param {string} home
   * @param {import("node:test").TestContext} test Ends the programs.
   */
  static async open(home, test) {
    const speaker = new Speaker();
    const socket = path.join(home, "pulse.socket");
    speaker.env = { PULSE_SERVER: `unix:${socket}`, HOME: home, XDG_RUNTIME_DIR: home };
    const start = (/** @type {string} */ program, /** @type {string[]} */ flags) => {
      const env = { ...process.env, ...speaker.env };
      const child = spawn(program, flags, { env, stdio: ["ignore", "pipe", "ignore"] });
      test.after(() => child.kill());
      return child;
    };
    const modules = ["module-null-sink", `module-native-protocol-unix auth-anonymous=1 socket=${socket}`];
    start("pulseaudio", ["-n", "--exit-idle-time=-1", "--use-pid-file=no", ...modules.map((name) => `--load=${name}`)]);
    await eventually(() => existsSync(socket));
    const { stdout } = start("parec", ["--device=null.monitor", "--format=s16le", "--channels=1", "--latency-msec=10"]);
    await once(stdout.on("data", (bytes) => speaker.#hear(bytes)), "data");
    return speaker;
  }

  /** For how many milliseconds it has been silent. */
  get silence() {
    return performance.now() - this.heard.to;
  }

  /** @param {Buffer} bytes */
  #hear(bytes) {
    let peak = 0;
    for (let at = 0; at + 1 < bytes.length; at += 2) {
      const sample = Math.abs(bytes.readInt16LE(at));
      peak = Math.max(peak, sample);
      this.#gap = sample === 0 ? this.#gap + 1 : 0;
      this.longestGap = Math.max(this.longestGap, this.#gap);
    }
    this.loudest = Math.max(this.loudest, peak);
    if (peak === 0) return;
    const now = performance.now();
    this.heard = { from: this.silence > 500 ? now : this.heard.from, to: now };
  }
}

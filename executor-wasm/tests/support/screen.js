// A private X server with a window manager.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { PATIENCE_MS } from "./tab.js";

export class Screen {
  display = "";

  /**
   * @param {string} size Such as 1440x900.
   * @param {import("node:test").TestContext} test Ends the programs.
   */
  static async open(size, test) {
    const screen = new Screen();
    const start = async (/** @type {string} */ program, /** @type {string[]} */ flags) => {
      const env = { ...process.env, DISPLAY: screen.display };
      const child = spawn(program, flags, { env, stdio: ["ignore", "pipe", "ignore"] });
      test.after(() => child.kill());
      return String(await once(child.stdout, "data")).trim();
    };
    screen.display = `:${await start("Xvfb", ["-displayfd", "1", "-noreset", "-screen", "0", `${size}x24`])}`;
    await start("openbox", ["--startup", "echo up"]);
    return screen;
  }

  /**
   * @param {string} program
   * @param {...(string | number)} words
   */
  run(program, ...words) {
    const env = { ...process.env, DISPLAY: this.display };
    return execFileSync(program, words.map(String), { env, encoding: "utf8", timeout: PATIENCE_MS }).trim();
  }
}

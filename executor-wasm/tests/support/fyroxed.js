// The kit's FyroxEd on a private X server, worked by mouse and keys. Places are pixels of its window.

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, openSync, readFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DIST } from "./server.js";
import { eventually, PATIENCE_MS } from "./tab.js";

/** @typedef {[x: number, y: number]} Place */

/** Of processor time under software GL, in hundredths of a second. A tooltip alone keeps it awake for 30 frames. */
const A_FEW_FRAMES = 220;

export class FyroxEd {
  #logFile = "";
  #window = "";
  #display = "";
  #pid = 0;

  /**
   * @param {string} kit
   * @param {import("node:test").TestContext} test Ends the programs.
   */
  static async open(kit, test) {
    const editor = new FyroxEd();
    const start = (/** @type {string} */ program, /** @type {string[]} */ flags) => {
      const env = { ...process.env, DISPLAY: editor.#display };
      const child = spawn(program, flags, { env, stdio: ["ignore", "pipe", "ignore"] });
      test.after(() => child.kill());
      return child;
    };
    const server = start("Xvfb", ["-displayfd", "1", "-noreset", "-screen", "0", "1440x900x24"]);
    editor.#display = `:${String(await once(server.stdout, "data")).trim()}`;
    await once(start("openbox", ["--startup", "echo up"]).stdout, "data");
    // Nothing is on its path, so it cannot compile.
    editor.#logFile = path.join(kit, "log.txt");
    const program = spawn(path.join(kit, "editor"), ["moon_flap/level.rgs"], {
      env: { PATH: "", HOME: kit, DISPLAY: editor.#display },
      stdio: ["ignore", openSync(editor.#logFile, "w"), "ignore"],
    });
    // With the server that it has started.
    test.after(() => void spawnSync("pkill", ["--full", `^${kit}/`]));
    editor.#pid = program.pid ?? 0;
    editor.#window = editor.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "FyroxEd");
    await editor.until(() => editor.log.includes("data/moon_flap/hud.ui"));
    await editor.rest();
    return editor;
  }

  /** All that it has printed. */
  get log() {
    return readFileSync(this.#logFile, "utf8");
  }

  /**
   * @param {string} program
   * @param {...(string | number)} words
   */
  run(program, ...words) {
    const env = { ...process.env, DISPLAY: this.#display };
    return execFileSync(program, words.map(String), { env, encoding: "utf8", timeout: PATIENCE_MS }).trim();
  }

  /** FyroxEd updates only after an event, so this stirs the pointer, and waits until it sleeps or has drawn enough. */
  async settle() {
    const worked = () => {
      const [user, system] = readFileSync(`/proc/${this.#pid}/stat`, "utf8").split(" ").slice(13, 15);
      return Number(user) + Number(system);
    };
    const enough = worked() + A_FEW_FRAMES;
    this.run("xdotool", "mousemove_relative", "1", "0", "mousemove_relative", "--", "-1", "0");
    await eventually(async () => {
      const before = worked();
      await sleep(150);
      return worked() === before || worked() > enough;
    });
  }

  /** Waits until the panels have caught up. */
  async rest() {
    for (let round = 0; round < 5; round++) await this.settle();
  }

  /**
   * @template T
   * @param {() => T} ask
   */
  async until(ask) {
    return eventually(async () => ask() || (await this.settle(), ask()), () => `never true: ${ask}`);
  }

  /** @param {...(string | number)} words For xdotool. */
  async #act(...words) {
    this.run("xdotool", ...words);
    await this.settle();
  }

  /** @param {Place} place */
  async click(place) {
    await this.#act("mousemove", "--window", this.#window, ...place);
    await this.#act("click", 1);
  }

  /**
   * @param {Place} from
   * @param {Place} to
   */
  async drag(from, to) {
    await this.#act("mousemove", "--window", this.#window, ...from);
    await this.#act("mousedown", 1);
    await this.#act("mousemove_relative", "--", 12, -6);
    await this.#act("mousemove", "--window", this.#window, ...to);
    await this.settle();
    await this.#act("mouseup", 1);
    await this.settle();
  }

  /** @param {string} letters Each is pressed while Ctrl is held. */
  async control(letters) {
    await this.#act("keydown", "ctrl");
    for (const letter of letters) await this.#act("key", letter);
    await this.#act("keyup", "ctrl");
  }

  /** @param {string} text */
  async type(text) {
    await this.#act("type", text);
  }

  /**
   * Replaces the text of a box.
   * @param {Place} place
   * @param {string} text
   */
  async fill(place, text) {
    await this.click(place);
    await this.control("a");
    await this.type(text);
    await this.#act("key", "Return");
  }

  /**
   * Tells apart two looks of a part of the window.
   * @param {string} part As WxH+X+Y.
   */
  look(part) {
    return this.run("import", "-silent", "-window", this.#window, "-crop", part, "-format", "%#", "info:");
  }

  /**
   * Saves the screen in dist/screenshots.
   * @param {string} name
   */
  picture(name) {
    mkdirSync(path.join(DIST, "screenshots"), { recursive: true });
    this.run("import", "-silent", "-window", "root", path.join(DIST, "screenshots", `kit-${name}.png`));
  }
}

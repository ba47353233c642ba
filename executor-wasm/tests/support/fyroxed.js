// The kit's FyroxEd on a private X server, worked by mouse and keys. Places are pixels of its window.

import { spawn, spawnSync } from "node:child_process";
import { existsSync, openSync, readFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Screen } from "./screen.js";
import { eventually, PATIENCE_MS } from "./tab.js";

/** @typedef {[x: number, y: number]} Place */

/** An export plays every level's proof first. */
const LONGEST_JOB_MS = 4 * PATIENCE_MS;

export class FyroxEd {
  #kit = "";
  #logFile = "";
  #window = "";
  #screen = new Screen();
  #pid = 0;
  /** Clicks, drags, shortcuts and typed texts, so far. */
  actions = 0;

  /**
   * @param {string} kit
   * @param {import("node:test").TestContext} test Ends the programs.
   */
  static async open(kit, test) {
    const editor = new FyroxEd();
    editor.#screen = await Screen.open("1440x900", test);
    editor.#logFile = path.join(kit, "log.txt");
    editor.#kit = kit;
    // With the server that it has started.
    test.after(() => void spawnSync("pkill", ["--full", `^${kit}/`]));
    await editor.start();
    return editor;
  }

  async start() {
    // Nothing is on its path, so it cannot compile. Software GL fills no pixels, or each click would take ten seconds.
    const program = spawn(path.join(this.#kit, "editor"), ["moon_flap/level.rgs"], {
      env: { PATH: "", HOME: this.#kit, DISPLAY: this.#screen.display, LP_NO_RAST: "1" },
      stdio: ["ignore", openSync(this.#logFile, "w"), "ignore"],
    });
    this.#pid = program.pid ?? 0;
    this.#window = await this.findWindow("FyroxEd");
    await this.linger();
  }

  /**
   * Waits for a window, and returns its id. A search fails when another window closes during it.
   * @param {string} name
   */
  findWindow(name) {
    const search = async () => this.run("xdotool", "search", "--onlyvisible", "--name", name);
    return eventually(() => search().catch(() => ""), () => `no window is named ${name}`);
  }

  /** Ends it as a crash would. */
  async kill() {
    process.kill(this.#pid, "SIGKILL");
    await eventually(async () => !existsSync(`/proc/${this.#pid}`));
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
    return this.#screen.run(program, ...words);
  }

  /**
   * Sends events, and waits until FyroxEd sleeps again.
   * @param {string} events For xdotool.
   */
  async #send(events) {
    const worked = () => readFileSync(`/proc/${this.#pid}/stat`, "utf8").split(" ").slice(13, 15).join();
    this.run("xdotool", ...events.split(" "));
    const sleeps = async () => {
      const before = worked();
      await sleep(200);
      return worked() === before;
    };
    await eventually(sleeps, () => `still busy after: ${events}`, LONGEST_JOB_MS);
  }

  /** @param {Place} place */
  #moveTo([x, y]) {
    return `mousemove --window ${this.#window} ${x} ${y}`;
  }

  /** Waits until the panels have caught up. FyroxEd updates only after an event, so this stirs the pointer. */
  async settle() {
    await this.#send("mousemove_relative 1 0 mousemove_relative -- -1 0");
  }

  /** Gives it a second's updates, for what it does only after a delay. */
  async linger() {
    for (let update = 0; update < 60; update++) {
      this.run("xdotool", "mousemove_relative", "--", update % 2 ? -1 : 1, 0);
      await sleep(30);
    }
    await this.settle();
  }

  /**
   * @template T
   * @param {() => T} ask
   */
  async until(ask) {
    return eventually(async () => ask() || (await this.settle(), ask()), () => `never true: ${ask}`, LONGEST_JOB_MS);
  }

  /** @param {Place} place */
  async click(place) {
    this.actions++;
    await this.#send(this.#moveTo(place));
    await this.#send("click 1");
    await this.settle();
  }

  /**
   * @param {Place} from
   * @param {Place} to
   */
  async drag(from, to) {
    this.actions++;
    const steps = [`${this.#moveTo(from)} mousedown 1`, "mousemove_relative -- 12 -6", this.#moveTo(to)];
    for (const step of [...steps, "mousemove_relative 1 0", "mouseup 1"]) await this.#send(step);
    await this.settle();
  }

  /** @param {string} letters Each is pressed while Ctrl is held. */
  async control(letters) {
    this.actions += letters.length;
    for (const letter of letters) await this.#send(`keydown ctrl key ${letter}`);
    this.run("xdotool", "keyup", "ctrl");
  }

  /** @param {string} key Such as Escape. */
  async press(key) {
    this.actions++;
    await this.#send(`key ${key}`);
    await this.settle();
  }

  /** @param {string} text */
  async type(text) {
    this.actions++;
    this.run("xdotool", "type", "--", text);
    await this.settle();
  }

  /**
   * Replaces the text of a box.
   * @param {Place} place
   * @param {string} text
   */
  async fill(place, text) {
    await this.click(place);
    await this.control("a");
    await this.type(`${text}\r`);
  }
}

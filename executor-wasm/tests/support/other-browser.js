// Firefox or WebKitGTK in a real window, worked by real keys.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { machine } from "node:os";
import path from "node:path";
import { installClock } from "./clock.js";
import { skipTutorial } from "./players.js";
import { obey, Remote } from "./remote.js";
import { eventually, Tab } from "./tab.js";

const FIREFOX_SETTINGS = {
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "browser.aboutwelcome.enabled": false,
  "browser.preonboarding.enabled": false,
  "browser.sessionstore.resume_from_crash": false,
  "browser.shell.checkDefaultBrowser": false,
  "browser.startup.homepage_override.mstone": "ignore",
  "datareporting.policy.dataSubmissionEnabled": false,
  "termsofuse.bypassNotification": true,
  "webgl.force-enabled": true,
};

/** The command of each, which keeps its storage in `home`. @type {Record<string, (home: string) => string[]>} */
export const BROWSERS = {
  Firefox(home) {
    const lines = Object.entries(FIREFOX_SETTINGS).map((pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});`);
    mkdirSync(path.join(home, "firefox"), { recursive: true });
    writeFileSync(path.join(home, "firefox/user.js"), lines.join("\n"));
    return ["firefox-esr", "--profile", path.join(home, "firefox"), "--kiosk"];
  },
  WebKitGTK: () => [
    "env",
    // Compiling in the background makes it damage a running module at random: see "WebKitGTK" in docs/shipping.md.
    "JSC_useConcurrentJIT=0",
    `/usr/lib/${machine()}-linux-gnu/webkit2gtk-4.1/MiniBrowser`,
    "--geometry=500x500",
  ],
};

/** X's names. @type {Record<string, string>} */
const KEYS = { Space: "space", ArrowLeft: "Left", ArrowRight: "Right", KeyM: "m", KeyP: "p" };

export class OtherBrowser {
  #remote;
  #screen;
  #site;
  #command;
  #env;
  /** @type {import("node:child_process").ChildProcess | undefined} */
  #program;

  /**
   * @param {string[]} command
   * @param {Record<string, string>} env
   * @param {import("./screen.js").Screen} screen
   * @param {import("./server.js").Server} server
   */
  constructor(command, env, screen, server) {
    const scripts = `<script>(${installClock})(); (${skipTutorial})(); (${obey})();</script>`;
    const page = String(server.files.get("index.html")).replace("</title>", (end) => end + scripts);
    server.files.set("index.html", Buffer.from(page));
    this.#remote = new Remote(server);
    this.#screen = screen;
    this.#site = server.url;
    this.#command = command;
    this.#env = { PATH: process.env.PATH, DISPLAY: screen.display, ...env };
  }

  /**
   * Starts the browser, and returns as much of a tab as the players need.
   * @param {string} query
   */
  async start(query) {
    const [program, ...flags] = this.#command;
    this.#program = spawn(program, [...flags, this.#site + query], { env: this.#env, stdio: "ignore" });
    const frame = { evaluate: this.#remote.evaluate.bind(this.#remote) };
    const page = {
      // Never the same twice, so that the tab reads through the frame.
      mainFrame: () => ({ ...frame }),
      keyboard: {
        down: (/** @type {string} */ key) => this.#send("keydown", key),
        up: (/** @type {string} */ key) => this.#send("keyup", key),
        press: (/** @type {string} */ key) => this.#send("keydown", key).then(() => this.#send("keyup", key)),
      },
      screenshot: (/** @type {{ path: string }} */ { path: file }) => {
        mkdirSync(path.dirname(file), { recursive: true });
        this.#screen.run("import", "-silent", "-window", "root", `PNG32:${file}`);
        return readFileSync(file);
      },
    };
    const tab = new Tab(/** @type {any} */ (page), /** @type {any} */ (undefined), this.#site);
    await tab.ready();
    await tab.read(() => {
      for (const kind of ["keydown", "keyup"]) addEventListener(kind, () => (window.lastKeyEvent = kind), true);
    });
    return tab;
  }

  /** As a player would, so that it writes its storage. */
  async quit() {
    const ended = this.#program && once(this.#program, "exit");
    this.#screen.run("xdotool", "key", "alt+F4");
    await ended;
  }

  kill() {
    this.#program?.kill();
  }

  /**
   * @param {"keydown" | "keyup"} kind
   * @param {string} key
   */
  async #send(kind, key) {
    this.#screen.run("xdotool", kind, KEYS[key]);
    await eventually(async () => (await this.#remote.evaluate(() => window.lastKeyEvent)) === kind);
  }
}

// A tab that Playwright does not manage. Its own pages are private and always visible, so they can be neither
// installed nor hidden.

import { EventEmitter, once } from "node:events";
import { installClock } from "./clock.js";
import { eventually } from "./tab.js";

export class BareTab {
  #browser;
  #target;
  #replies = new EventEmitter();
  #lastId = 0;

  /**
   * @param {import("playwright-core").CDPSession} browser
   * @param {{ targetId: string, sessionId: string }} target
   * @param {(text: string) => void} onError
   */
  constructor(browser, target, onError) {
    this.#browser = browser;
    this.#target = target;
    browser.on("Target.receivedMessageFromTarget", ({ message }) => {
      const { id, method, params, result, error } = JSON.parse(message);
      if (error) this.#replies.emit("error", new Error(error.message));
      else if (id) this.#replies.emit(`${id}`, result);
      else if (method === "Runtime.exceptionThrown" || params.type === "error") onError(message);
    });
  }

  /**
   * @param {import("playwright-core").Browser} chromium
   * @param {string} url
   * @param {(text: string) => void} onError
   */
  static async open(chromium, url, onError) {
    const browser = await chromium.newBrowserCDPSession();
    const blank = { url: "about:blank", newWindow: true, width: 500, height: 400 };
    const { targetId } = await browser.send("Target.createTarget", blank);
    const { sessionId } = await browser.send("Target.attachToTarget", { targetId });
    const tab = new BareTab(browser, { targetId, sessionId }, onError);
    await tab.send("Runtime.enable");
    await tab.send("Page.enable");
    await tab.send("Page.addScriptToEvaluateOnNewDocument", { source: `(${installClock})()` });
    await tab.send("Page.navigate", { url });
    await eventually(() => tab.read(() => document.getElementById("curtain")?.hidden));
    return tab;
  }

  /**
   * A command of the DevTools protocol.
   * @param {string} method
   */
  async send(method, params = {}) {
    const id = ++this.#lastId;
    const message = JSON.stringify({ id, method, params });
    const [[result]] = await Promise.all([
      once(this.#replies, `${id}`),
      this.#browser.send("Target.sendMessageToTarget", { sessionId: this.#target.sessionId, message }),
    ]);
    return result;
  }

  /** @param {() => unknown} reader Runs in the page. */
  async read(reader) {
    const call = { expression: `(${reader})()`, returnByValue: true, awaitPromise: true };
    return (await this.send("Runtime.evaluate", call)).result.value;
  }

  /** @returns {Promise<State>} */
  async state() {
    return JSON.parse(await this.read(() => window.render_game_to_text?.()));
  }

  /**
   * @param {string} code
   * @param {string} key
   */
  async press(code, key) {
    for (const type of ["keyDown", "keyUp"]) await this.send("Input.dispatchKeyEvent", { type, code, key });
  }

  /** @param {"minimized" | "normal"} windowState */
  async setWindow(windowState) {
    const { windowId } = await this.#browser.send("Browser.getWindowForTarget", { targetId: this.#target.targetId });
    await this.#browser.send("Browser.setWindowBounds", { windowId, bounds: { windowState } });
  }
}

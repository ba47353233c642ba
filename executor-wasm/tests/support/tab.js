// One open copy of the arcade, as a test sees and works it.

import assert from "node:assert/strict";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Picture } from "./picture.js";
import { DIST } from "./server.js";

/** Only a test that is failing waits this long. */
export const PATIENCE_MS = 90_000;
const TICK_MS = 1000 / 60;
/** Under the quarter of a second that the game catches up in one frame. */
export const LONGEST_STEP = 12;

/**
 * Asks again and again until the answer is truthy.
 * @template T
 * @param {() => T | Promise<T>} ask
 * @param {() => string} complaint
 * @returns {Promise<NonNullable<T>>}
 */
export async function eventually(ask, complaint = () => `never true: ${ask}`, patience = PATIENCE_MS) {
  for (const deadline = Date.now() + patience; Date.now() < deadline; await sleep(50)) {
    const answer = await ask();
    if (answer) return answer;
  }
  assert.fail(complaint());
}

export class Tab {
  /**
   * @param {import("playwright-core").Page} page
   * @param {import("playwright-core").CDPSession} devtools
   * @param {string} site
   */
  constructor(page, devtools, site) {
    this.page = page;
    this.devtools = devtools;
    this.site = site;
    /** The frame that holds the arcade. */
    this.frame = page.mainFrame();
  }

  /** Starts to load the page. */
  async go(query = "") {
    await this.page.goto(this.site + query, { waitUntil: "commit" });
  }

  /** Loads the page, and waits for the launcher or the game. */
  async open(query = "") {
    await this.go(query);
    return this.ready();
  }

  async reload() {
    await this.page.reload({ waitUntil: "commit" });
    return this.ready();
  }

  async ready() {
    await eventually(async () => {
      const curtain = await this.read(() => ({
        lifted: document.getElementById("curtain")?.hidden,
        message: document.getElementById("message")?.textContent,
      }));
      assert.ok(!curtain.message, `the page says: ${curtain.message}`);
      return curtain.lifted;
    });
    return this.until(() => true);
  }

  /** Waits for the page to show a failure, and returns its words. */
  async message() {
    const alert = this.frame.getByRole("alert");
    await alert.waitFor();
    return alert.innerText();
  }

  /**
   * Runs a function in the page. Playwright's `evaluate` counts as a gesture, which would unlock sound.
   * @template T
   * @param {() => T} reader
   * @returns {Promise<Awaited<T>>}
   */
  async read(reader) {
    if (this.frame !== this.page.mainFrame()) return await this.frame.evaluate(reader);
    const call = { expression: `(${reader})()`, returnByValue: true, awaitPromise: true };
    const { result, exceptionDetails } = await this.devtools.send("Runtime.evaluate", call);
    assert.ok(!exceptionDetails, result.description);
    return result.value;
  }

  /** @returns {Promise<State>} */
  async state() {
    return JSON.parse(await this.read(() => window.render_game_to_text?.() ?? "null"));
  }

  /** @param {(state: State) => unknown} wanted */
  async until(wanted) {
    /** @type {State | undefined} */
    let state;
    return eventually(
      async () => ((state = await this.state()) && wanted(state) ? state : undefined),
      () => `never true: ${wanted}\nThe last state: ${JSON.stringify(state)}`,
    );
  }

  /**
   * Sets how fast the game's time runs. At 0 it moves only by `step`.
   * @param {number} rate
   */
  async setRate(rate) {
    await this.frame.evaluate((rate) => void (window.clock.rate = rate), rate);
  }

  /**
   * Lets some ticks' worth of time pass, and returns the state after it.
   * @param {number} ticks
   */
  async step(ticks) {
    for (let left = ticks; left > 0; left -= LONGEST_STEP) {
      await this.frame.evaluate(async (milliseconds) => {
        window.clock.advance(milliseconds);
        // The game's own callback may come before or after the first of these.
        await new Promise(requestAnimationFrame);
        await new Promise((resolve) => setTimeout(resolve));
      }, Math.min(left, LONGEST_STEP) * TICK_MS);
    }
    return this.state();
  }

  /**
   * Steps until the state is as wanted.
   * @param {(state: State) => unknown} wanted
   */
  stepUntil(wanted, ticks = 2) {
    /** @type {State | undefined} */
    let state;
    return eventually(
      async () => (wanted((state = await this.step(ticks))) ? state : undefined),
      () => `never true: ${wanted}\nThe last state: ${JSON.stringify(state)}`,
    );
  }

  /**
   * A real touch event. Places are fractions of the viewport.
   * @param {"touchStart" | "touchMove" | "touchEnd"} type
   * @param {...{ x: number, y: number, id?: number }} fingers Those that are down; at an end, those that lift, or none
   * for all.
   */
  async touch(type, ...fingers) {
    const { width, height } = this.page.viewportSize() ?? assert.fail("the page has no viewport");
    const touchPoints = fingers.map(({ x, y, id = 0 }) => ({ x: x * width, y: y * height, id }));
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** @param {{ x: number, y: number }} place */
  async tap(place) {
    await this.touch("touchStart", place);
    await this.touch("touchEnd");
  }

  /**
   * Waits for a button whose text begins so, and taps it with a finger. The clock must be held.
   * @param {string} text
   */
  async press(text) {
    const find = (/** @type {State} */ state) => state.buttons.find((button) => button.text.startsWith(text));
    await this.stepUntil(find, 6).catch((cause) => assert.fail(`no ${text} button is up: ${cause}`));
    // Any sooner, it might be taken for the second half of a double tap.
    const { x, y } = find(await this.step(18)) ?? assert.fail(`the ${text} button has gone`);
    const { width, height } = this.page.viewportSize() ?? assert.fail("the page has no viewport");
    await this.tap({ x: x / width, y: y / height });
  }

  /**
   * Also saves it in dist/screenshots.
   * @param {string} name
   */
  async picture(name) {
    return new Picture(await this.page.screenshot({ path: path.join(DIST, "screenshots", `${name}.png`) }));
  }

  /** @param {string} name */
  async assertDrawn(name) {
    const picture = await this.picture(name);
    assert.ok(picture.colours > 40, `${name}.png is blank: it has ${picture.colours} colours`);
    return picture;
  }
}

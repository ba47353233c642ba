// Gives each test a server and a browser context of its own, and fails it on any error, 404 or outside request.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { BareTab } from "./bare-tab.js";
import { launch } from "./chromium.js";
import { installClock } from "./clock.js";
import { Server } from "./server.js";
import { PATIENCE_MS, Tab } from "./tab.js";

/** Software GL is paid by the pixel. */
const SMALL = { width: 195, height: 422 };

/** A file's tests share it, and with it the compiled shaders. @type {ReturnType<typeof launch> | undefined} */
let shared;
after(async () => (await shared)?.close());

/**
 * @typedef {object} Setup
 * @property {import("playwright-core").BrowserContextOptions} [context]
 * @property {string[]} [flags] For Chromium.
 * @property {RegExp} [errors] Those that the test provokes.
 * @property {boolean} [thorough] It repeats another test's ground, or mostly waits, and runs only with THOROUGH.
 */

/**
 * @typedef {object} Fixture
 * @property {Tab} tab
 * @property {() => Promise<Tab>} newTab
 * @property {() => Promise<Tab>} newProfile A tab with storage of its own.
 * @property {(query: string) => Promise<BareTab>} openBareTab
 * @property {Server} server
 * @property {string[]} warnings The console's, so far.
 */

/**
 * @param {string} name
 * @param {Setup} setup
 * @param {(fixture: Fixture) => Promise<void>} body
 */
export function browserTest(name, setup, body) {
  const skip = setup.thorough && !process.env.THOROUGH && "cargo xtask test --thorough runs it";
  test(name, { timeout: 4 * PATIENCE_MS, skip }, async (t) => {
    const server = await Server.start();
    t.after(() => server.stop());
    const ownBrowser = async () => {
      const own = await launch(setup.flags);
      t.after(() => own.close());
      return own;
    };
    const browser = await (setup.flags ? ownBrowser() : (shared ??= launch()));
    const { problems, warnings, error, watch } = watcher(server, setup.errors);
    const newContext = async () => {
      const context = await browser.newContext({ viewport: SMALL, serviceWorkers: "block", ...setup.context });
      if (!setup.flags) t.after(() => context.close());
      context.setDefaultTimeout(PATIENCE_MS);
      await context.addInitScript(installClock);
      watch(context);
      return context;
    };
    const first = await newContext();
    const newTab = async (context = first) => {
      const page = await context.newPage();
      return new Tab(page, await context.newCDPSession(page), server.url);
    };
    const newProfile = async () => newTab(await newContext());
    const openBareTab = async (/** @type {string} */ query) =>
      BareTab.open(await ownBrowser(), server.url + query, error);
    try {
      await body({ tab: await newTab(), newTab, newProfile, openBareTab, server, warnings });
    } finally {
      // Also when the body fails, since these usually say why.
      problems.push(...server.missing.map((path) => `404: ${path}`));
      problems.slice(0, 10).forEach((problem) => t.diagnostic(problem));
    }
    assert.equal(problems.length, 0, problems[0]);
  });
}

/**
 * @param {Server} server
 * @param {RegExp} [expected]
 */
function watcher(server, expected) {
  /** @type {Record<"problems" | "warnings", string[]>} */
  const { problems, warnings } = { problems: [], warnings: [] };
  const error = (/** @type {string} */ text) => expected?.test(text) || problems.push(text);
  const watch = (/** @type {import("playwright-core").BrowserContext} */ context) => {
    context.on("weberror", (event) => error(`page error: ${event.error()}`));
    context.on("console", (line) => {
      // The engine writes every level of its log with console.log.
      if (line.type() === "error" || line.text().startsWith("[ERROR]")) error(`console error: ${line.text()}`);
      else warnings.push(line.text());
    });
    context.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(server.url) && url !== server.blank) problems.push(`outside request: ${url}`);
    });
  };
  return { problems, warnings, error, watch };
}

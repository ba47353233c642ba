// Gives each test a server and a browser of its own, and fails it on any error, 404 or outside request.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BareTab } from "./bare-tab.js";
import { launch } from "./chromium.js";
import { installClock } from "./clock.js";
import { Server } from "./server.js";
import { PATIENCE_MS, Tab } from "./tab.js";

/** Software GL is paid by the pixel. */
const SMALL = { width: 195, height: 422 };

/**
 * @typedef {object} Setup
 * @property {import("playwright-core").BrowserContextOptions} [context]
 * @property {string[]} [flags] For Chromium.
 * @property {RegExp} [errors] Those that the test provokes.
 */

/**
 * @typedef {object} Fixture
 * @property {Tab} tab
 * @property {() => Promise<Tab>} newTab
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
  test(name, { timeout: 4 * PATIENCE_MS }, async (t) => {
    const server = await Server.start();
    t.after(() => server.stop());
    const browser = await launch(setup.flags);
    t.after(() => browser.close());
    const context = await browser.newContext({ viewport: SMALL, serviceWorkers: "block", ...setup.context });
    context.setDefaultTimeout(PATIENCE_MS);
    await context.addInitScript(installClock);
    const { problems, warnings, error } = watch(context, server, setup.errors);

    const newTab = async () => {
      const page = await context.newPage();
      return new Tab(page, await context.newCDPSession(page), server.url);
    };
    const openBareTab = (/** @type {string} */ query) => BareTab.open(browser, server.url + query, error);
    try {
      await body({ tab: await newTab(), newTab, openBareTab, server, warnings });
    } finally {
      // Also when the body fails, since these usually say why.
      problems.push(...server.missing.map((path) => `404: ${path}`));
      problems.slice(0, 10).forEach((problem) => t.diagnostic(problem));
    }
    assert.equal(problems.length, 0, problems[0]);
  });
}

/**
 * @param {import("playwright-core").BrowserContext} context
 * @param {Server} server
 * @param {RegExp} [expected]
 */
function watch(context, server, expected) {
  /** @type {Record<"problems" | "warnings", string[]>} */
  const { problems, warnings } = { problems: [], warnings: [] };
  const error = (/** @type {string} */ text) => expected?.test(text) || problems.push(text);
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
  return { problems, warnings, error };
}

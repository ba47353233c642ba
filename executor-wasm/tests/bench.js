// Prints Markdown tables of each game's cost in Chromium, in its busiest play at phone size.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { BareTab } from "./support/bare-tab.js";
import { BUSIEST, hurryTo, queryOf } from "./support/busiest.js";
import { launch, PHONE } from "./support/chromium.js";
import { installClock } from "./support/clock.js";
import { percentile, printTable } from "./support/figures.js";
import { installMeter } from "./support/meter.js";
import { Server } from "./support/server.js";
import { Tab } from "./support/tab.js";

const SETTLE_MS = 3000;
const REST_MS = 4000;

const server = await Server.start();

/**
 * The percent of a core that all the browser's processes use until `done`.
 * @param {import("playwright-core").CDPSession} browser
 * @param {Promise<unknown>} done
 */
async function cpu(browser, done) {
  const read = async () => {
    const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
    return [processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0), performance.now() / 1000];
  };
  const [used, at] = await read();
  const [usedAfter, after] = await done.then(read);
  return (100 * (usedAfter - used)) / (after - at);
}

/**
 * A browser for each row, so that none gains from another's compiled code or shaders.
 * @param {import("./support/busiest.js").Stretch} stretch
 * @param {string} renderer
 */
async function measure(stretch, renderer) {
  const browser = await launch();
  try {
    const context = await browser.newContext({ viewport: PHONE, serviceWorkers: "block" });
    await context.addInitScript(installClock);
    await context.addInitScript(installMeter);
    const page = await context.newPage();
    const processes = await browser.newBrowserCDPSession();
    const tab = new Tab(page, await context.newCDPSession(page), server.url);
    await tab.open(`${queryOf(stretch)}&renderer=${renderer}`);
    await tab.step(1);
    await hurryTo(tab, stretch);
    await tab.setRate(1);
    await tab.until((state) => state.tick >= stretch.from);
    const playing = await cpu(processes, sleep(((stretch.to - stretch.from) * 1000) / 60));
    await tab.until((state) => state.tick >= stretch.to || state.phase !== "playing");
    const { frames, readyAt, memory } = await tab.read(() => window.meter());
    await page.keyboard.press("KeyP");
    await sleep(SETTLE_MS);
    assert.equal((await tab.state()).phase, "paused");
    const paused = await cpu(processes, sleep(REST_MS));

    const timed = frames.filter(({ tick }) => tick >= stretch.from && tick < stretch.to);
    const times = timed.slice(1).map((frame, index) => frame.at - timed[index].at);
    assert.ok(times.length > 0);
    assert.ok(timed.every((frame) => frame.playing), "busiest.json is out of date");
    return { timed, median: percentile(times, 0.5), times, readyAt, memory, playing, paused };
  } finally {
    await browser.close();
  }
}

/**
 * From the start of a run, in a window that can be minimised.
 * @param {import("./support/busiest.js").Stretch} stretch
 */
async function hiddenRow(stretch) {
  const browser = await launch();
  try {
    const processes = await browser.newBrowserCDPSession();
    const tab = await BareTab.open(browser, server.url + queryOf(stretch), assert.fail);
    const playing = await cpu(processes, sleep(REST_MS));
    await tab.setWindow("minimized");
    await sleep(SETTLE_MS);
    assert.ok(await tab.read(() => document.hidden));
    const hidden = await cpu(processes, sleep(REST_MS));
    return { Game: stretch.game, "% of a core: play, hidden": `${playing.toFixed(0)}, ${hidden.toFixed(1)}` };
  } finally {
    await browser.close();
  }
}

try {
  const rows = [];
  const hidden = [];
  for (const stretch of BUSIEST) {
    const both = { Lean: await measure(stretch, "lean"), Engine: await measure(stretch, "engine") };
    for (const [renderer, { timed, median, times, readyAt, memory, playing, paused }] of Object.entries(both)) {
      rows.push({
        Game: stretch.game,
        Renderer: renderer,
        "Median frame, ms": median.toFixed(1),
        "Times the engine's speed": (both.Engine.median / median).toFixed(1),
        "99th percentile, ms": percentile(times, 0.99).toFixed(1),
        "Most draw calls": Math.max(...timed.map((frame) => frame.draws)),
        "Programs linked": timed.reduce((sum, frame) => sum + frame.links, 0),
        "First frame, s": (readyAt / 1000).toFixed(1),
        "Wasm memory, MiB": (memory / 2 ** 20).toFixed(0),
        "% of a core: play, paused": `${playing.toFixed(0)}, ${paused.toFixed(1)}`,
      });
    }
    hidden.push(await hiddenRow(stretch));
  }
  printTable(rows);
  printTable(hidden);
} finally {
  server.stop();
}

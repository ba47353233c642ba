// Prints a Markdown table of each game's cost in Chromium, under the autopilot at phone size.
//
//   node tests/bench.js [SECONDS]     how long each row is measured; 10 by default

import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { launch, PHONE } from "./support/chromium.js";
import { installMeter } from "./support/meter.js";
import { GAMES } from "./support/players.js";
import { Server } from "./support/server.js";
import { Tab } from "./support/tab.js";

const SECONDS = Number(process.argv[2] ?? 10);
if (!(SECONDS > 0)) throw new Error("usage: node tests/bench.js [SECONDS]");
/** The menu is fading out until about here. */
const FIRST_TICK = 60;

const server = await Server.start();
const gzipped = new Map([...server.files].map(([name, body]) => [name, gzipSync(body, { level: 9 }).length]));

/** @param {Iterable<string>} files */
function gzipBytes(files) {
  return [...new Set(files)].reduce((sum, name) => sum + (gzipped.get(name) ?? 0), 0).toLocaleString("en");
}

/**
 * @param {number[]} values
 * @param {number} share
 */
function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

/**
 * A browser for each row, so that none gains from another's compiled code or shaders.
 * @param {string} game
 * @param {string} renderer
 */
async function measure(game, renderer) {
  const browser = await launch();
  try {
    const context = await browser.newContext({ viewport: PHONE, serviceWorkers: "block" });
    await context.addInitScript(installMeter);
    const page = await context.newPage();
    const tab = new Tab(page, await context.newCDPSession(page), server.url);
    server.served = [];
    await tab.open(`?game=${game}&autopilot&seed=1&renderer=${renderer}`);
    const firstBytes = gzipBytes(server.served);
    await tab.until((state) => state.tick >= FIRST_TICK);
    await sleep(SECONDS * 1000);

    const { frames, readyAt, memory } = await tab.read(() => window.meter());
    // The autopilot starts at once, so its first frame is the one in which a player would see the menu.
    const played = frames.filter((frame) => frame.playing).slice(1);
    const timed = played.filter((frame) => frame.tick >= FIRST_TICK);
    const times = timed.slice(1).map((frame, index) => frame.at - timed[index].at);
    if (times.length === 0) throw new Error(`${game} drew too few frames to time`);
    return {
      Game: game,
      Renderer: renderer,
      Frames: times.length,
      "Median frame, ms": percentile(times, 0.5).toFixed(1),
      "99th percentile, ms": percentile(times, 0.99).toFixed(1),
      "Draw calls, median": percentile(timed.map((frame) => frame.draws), 0.5),
      "Draw calls, most": percentile(timed.map((frame) => frame.draws), 1),
      "Programs linked in play": played.reduce((sum, frame) => sum + frame.links, 0),
      "First frame, ms": readyAt.toFixed(0),
      "Wasm memory, MiB": (memory / 2 ** 20).toFixed(0),
      "Gzip bytes to first frame": firstBytes,
      "Gzip bytes in all": gzipBytes(server.files.keys()),
    };
  } finally {
    await browser.close();
  }
}

try {
  const rows = [];
  for (const { game } of GAMES) {
    for (const renderer of ["lean", "engine"]) rows.push(await measure(game, renderer));
  }
  const heads = Object.keys(rows[0]);
  for (const cells of [heads, heads.map(() => "---"), ...rows.map(Object.values)]) {
    console.log(`| ${cells.join(" | ")} |`);
  }
} finally {
  server.stop();
}

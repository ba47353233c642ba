// Prints a Markdown table of the download, the start and the frames of the built sites that it is given, taken in turn.

import path from "node:path";
import { gzipSync } from "node:zlib";
import { BUSIEST, hurryTo, queryOf } from "./support/busiest.js";
import { launch, PHONE } from "./support/chromium.js";
import { installClock } from "./support/clock.js";
import { percentile, printTable } from "./support/figures.js";
import { installMeter } from "./support/meter.js";
import { LATE, Server } from "./support/server.js";
import { Tab } from "./support/tab.js";

const ROUNDS = Number(process.env.ROUNDS ?? 3);
/** 10 Mbit/s. */
const NETWORK = { offline: false, latency: 20, downloadThroughput: 1_250_000, uploadThroughput: 1_250_000 };

/**
 * A host that gzips whatever that makes smaller.
 * @param {string} site
 */
async function host(site) {
  const server = await Server.start(site);
  for (const [name, body] of server.files) {
    const gzipped = gzipSync(body);
    if (gzipped.length >= body.length) continue;
    server.faults.set(name, (response) => response.setHeader("content-encoding", "gzip").end(gzipped));
  }
  return { name: path.resolve(site), server };
}

/**
 * @param {Server} server
 * @param {import("./support/busiest.js").Stretch} stretch
 */
async function measure(server, stretch) {
  const browser = await launch();
  try {
    const context = await browser.newContext({ viewport: PHONE, serviceWorkers: "block" });
    await context.addInitScript(installClock);
    await context.addInitScript(installMeter);
    const page = await context.newPage();
    const tab = new Tab(page, await context.newCDPSession(page), server.url);
    await tab.devtools.send("Network.enable");
    await tab.devtools.send("Network.emulateNetworkConditions", NETWORK);
    server.served = [];
    const release = server.hold(LATE);
    await tab.open(queryOf(stretch));
    const bytes = server.size(server.served);
    release();
    await tab.step(1);
    await hurryTo(tab, stretch);
    await tab.setRate(1);
    await page.waitForTimeout(((stretch.to - stretch.from) * 1000) / 60);
    await tab.until((state) => state.tick >= stretch.to || state.phase !== "playing");
    const { frames, readyAt } = await tab.read(() => window.meter());
    const timed = frames.filter(({ tick }) => tick >= stretch.from && tick < stretch.to);
    const frame = (timed[timed.length - 1].at - timed[0].at) / (timed.length - 1);
    return { bytes, readyAt, frame, draws: Math.max(...timed.map(({ draws }) => draws)) };
  } finally {
    await browser.close();
  }
}

const hosts = await Promise.all(process.argv.slice(2).map(host));
const rows = [];
for (const stretch of BUSIEST) {
  /** @type {Awaited<ReturnType<typeof measure>>[][]} */
  const results = hosts.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, { server }] of hosts.entries()) results[index].push(await measure(server, stretch));
  }
  for (const [index, rounds] of results.entries()) {
    const median = (/** @type {keyof rounds[0]} */ figure) => percentile(rounds.map((round) => round[figure]), 0.5);
    rows.push({
      Game: stretch.game,
      Site: hosts[index].name,
      "MB to the first frame, as stored": (median("bytes") / 1e6).toFixed(2),
      "First frame, s": (median("readyAt") / 1000).toFixed(2),
      "Mean frame, ms": median("frame").toFixed(1),
      "Most draw calls": median("draws"),
    });
  }
}
printTable(rows);
printTable(hosts.map(({ name, server }) => ({ Site: name, "Gzipped in all, MB": (server.gzipped / 1e6).toFixed(2) })));
hosts.forEach(({ server }) => server.stop());

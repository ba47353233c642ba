// Prints Markdown tables of the start and the frames of the built sites that it is given, taken in turn.
// PEER may name the built site of another flier, which is played by Space.

import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { BUSIEST, hurryTo, queryOf } from "./support/busiest.js";
import { launch, PHONE } from "./support/chromium.js";
import { installClock } from "./support/clock.js";
import { percentile, printTable } from "./support/figures.js";
import { installMeter } from "./support/meter.js";
import { LATE, Server } from "./support/server.js";
import { eventually, Tab } from "./support/tab.js";

/** @typedef {import("./support/busiest.js").Stretch} Stretch */
/** @typedef {{ newTab: () => Promise<Tab>, cpuSeconds: () => Promise<number> }} Visitor */

const ROUNDS = Number(process.env.ROUNDS ?? 3);
const GAMES = process.env.GAMES?.split(",") ?? BUSIEST.map(({ game }) => game);
/** 10 Mbit/s. */
const NETWORK = { offline: false, latency: 20, downloadThroughput: 1_250_000, uploadThroughput: 1_250_000 };
/** @type {Record<string, string>} */
const LEVELS = { "moon-flap": "first_flight", "gem-catcher": "first_shower", "zenith-cube": "first_chain" };
/** For a browser to finish its own start, or what a visit has left it to do. */
const SETTLE_MS = 2000;
const PEER_PRESSES = 14;
const PEER_PRESS_MS = 600;

/**
 * A browser for each measure, so that none gains from another's compiled code or shaders.
 * @template T
 * @param {Server} server
 * @param {"allow" | "block"} serviceWorkers
 * @param {(visitor: Visitor) => Promise<T>} measure
 */
async function inNewBrowser(server, serviceWorkers, measure) {
  const browser = await launch();
  try {
    const context = await browser.newContext({ viewport: PHONE, serviceWorkers });
    await context.addInitScript(installClock);
    await context.addInitScript(installMeter);
    const processes = await browser.newBrowserCDPSession();
    const newTab = async () => {
      const page = await context.newPage();
      await sleep(SETTLE_MS);
      return new Tab(page, await context.newCDPSession(page), server.url);
    };
    const cpuSeconds = async () => {
      const { processInfo } = await processes.send("SystemInfo.getProcessInfo");
      return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
    };
    return await measure({ newTab, cpuSeconds });
  } finally {
    await browser.close();
  }
}

/**
 * @param {Tab} tab
 * @param {string} query
 */
async function firstFrame(tab, query) {
  await tab.open(query);
  return (await eventually(() => tab.read(() => window.meter().readyAt))) / 1000;
}

/**
 * The CPU time of all the browser's processes for each frame that is drawn meanwhile, which no display's rate caps.
 * @param {Tab} tab
 * @param {Visitor} visitor
 * @param {() => Promise<unknown>} play
 */
async function frameCost(tab, { cpuSeconds }, play) {
  const drawn = () => tab.read(() => window.meter().frames.length);
  const first = await drawn();
  const before = await cpuSeconds();
  await play();
  const used = (await cpuSeconds()) - before;
  const frames = (await tab.read(() => window.meter())).frames.slice(first);
  return {
    "CPU for a frame, ms": (1000 * used) / frames.length,
    "Most draw calls": Math.max(...frames.map(({ draws }) => draws)),
  };
}

/**
 * @param {Server} server
 * @param {Stretch} stretch
 * @returns {Promise<Record<string, number>>}
 */
async function measure(server, stretch) {
  const query = `?game=${stretch.game}`;
  const visits = await inNewBrowser(server, "allow", async ({ newTab }) => {
    const tab = await newTab();
    server.served = [];
    const release = server.hold(LATE);
    const first = await firstFrame(tab, query);
    const bytes = server.size(server.served);
    release();
    await eventually(() => tab.read(() => navigator.serviceWorker.controller?.state === "activated"));
    await sleep(SETTLE_MS);
    // By now the music has been decoded.
    const memory = await tab.read(() => window.meter().memory);
    await tab.page.close();
    const second = await firstFrame(await newTab(), query);
    const start = { "MB to the first frame": bytes / 1e6, "First frame, s": first, "Second visit, s": second };
    return { ...start, "Wasm memory, MiB": memory / 2 ** 20 };
  });
  const link = await inNewBrowser(server, "block", async (visitor) => {
    const tab = await visitor.newTab();
    await tab.devtools.send("Network.enable");
    await tab.devtools.send("Network.emulateNetworkConditions", NETWORK);
    return { "A level's link, s": await firstFrame(tab, `${query}&level=${LEVELS[stretch.game]}`) };
  });
  const frames = await inNewBrowser(server, "block", async (visitor) => {
    const tab = await visitor.newTab();
    await tab.open(queryOf(stretch));
    await tab.step(1);
    await hurryTo(tab, stretch);
    await tab.setRate(1);
    await tab.until((state) => state.tick >= stretch.from);
    return frameCost(tab, visitor, () => sleep(((stretch.to - stretch.from) * 1000) / 60));
  });
  return { ...visits, ...link, ...frames };
}

/** @param {Server} server */
function measurePeer(server) {
  return inNewBrowser(server, "block", async (visitor) => {
    const tab = await visitor.newTab();
    await tab.go();
    await eventually(() => tab.read(() => window.meter?.().frames.length > 30));
    return frameCost(tab, visitor, async () => {
      for (let press = 0; press < PEER_PRESSES; press++) {
        await Promise.all([tab.page.keyboard.press("Space"), sleep(PEER_PRESS_MS)]);
      }
    });
  });
}

/** @param {Record<string, number>[]} rounds */
function medians(rounds) {
  const median = (/** @type {string} */ name) => percentile(rounds.map((round) => round[name]), 0.5);
  return Object.fromEntries(Object.keys(rounds[0]).map((name) => [name, Number(median(name).toPrecision(3))]));
}

const sites = process.argv.slice(2).map((site) => path.resolve(site));
const servers = await Promise.all(sites.map((site) => Server.start(site)));
const peer = process.env.PEER ? await Server.start(process.env.PEER) : undefined;
const rows = [];
const peerRounds = [];
for (const stretch of BUSIEST.filter(({ game }) => GAMES.includes(game))) {
  /** @type {Record<string, number>[][]} */
  const results = sites.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, server] of servers.entries()) results[index].push(await measure(server, stretch));
    if (peer && stretch.game === "moon-flap") peerRounds.push(await measurePeer(peer));
  }
  rows.push(...results.map((rounds, index) => ({ Game: stretch.game, Site: sites[index], ...medians(rounds) })));
}
printTable(rows);
if (peerRounds.length > 0) printTable([{ Site: process.env.PEER, ...medians(peerRounds) }]);
printTable(servers.map(({ gzipped }, index) => ({ Site: sites[index], "Gzipped in all, MB": gzipped / 1e6 })));
[...servers, peer].forEach((server) => server?.stop());

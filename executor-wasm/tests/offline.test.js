import assert from "node:assert/strict";
import { browserTest } from "./support/harness.js";
import { startRun } from "./support/players.js";
import { eventually } from "./support/tab.js";

/** @typedef {import("./support/tab.js").Tab} Tab */

const workers = { context: { serviceWorkers: /** @type {const} */ ("allow") } };

/** @param {Tab} tab */
const stored = (tab) => eventually(() => tab.read(() => navigator.serviceWorker.controller?.state === "activated"));

/**
 * The builds that the page has taken files from.
 * @param {Tab} tab
 */
async function buildsUsed(tab) {
  const files = await tab.read(() => performance.getEntriesByType("resource").map((entry) => entry.name));
  return [...new Set(files.flatMap((file) => file.match(/(?<=\/)v-\w+(?=\/)/) ?? []))];
}

browserTest("the browser finds it installable", {}, async ({ openBareTab }) => {
  const tab = await openBareTab("");
  assert.deepEqual(await tab.send("Page.getInstallabilityErrors"), { installabilityErrors: [] });
});

browserTest("after one visit to the launcher, a game plays offline", workers, async ({ tab, server }) => {
  await tab.open();
  await stored(tab);
  server.down = true;
  await tab.open("?game=gem-catcher");
  await startRun(tab);
  await tab.assertDrawn("offline");
});

browserTest("an update reaches the next visit whole, and an old tab plays on", workers, async (fixture) => {
  const { tab: old, newTab, server } = fixture;
  const first = server.build;
  await old.open();
  // Left alone, the launcher would open a game by itself.
  await old.setRate(0);
  await stored(old);
  const neighbour = `night-arcade ${new URL("../other/", server.url)} ${first}`;
  await old.page.evaluate((name) => void caches.open(name), neighbour);

  server.publish("v-next");
  const fresh = await newTab();
  await fresh.open();
  assert.deepEqual(await buildsUsed(fresh), ["v-next"]);
  await eventually(() => fresh.read(async () => Boolean((await navigator.serviceWorker.ready).waiting)));
  await fresh.page.close();

  // The old build's packs have left the server, and this tab has not opened a game's yet.
  await old.page.keyboard.press("Enter");
  await old.stepUntil((state) => state.game !== null);
  assert.deepEqual(await buildsUsed(old), [first]);
  await old.page.close();

  // A page outside the worker's scope can watch the caches without holding the old worker.
  const later = await newTab();
  await later.page.goto(server.blank);
  await eventually(() => later.read(async () => (await caches.keys()).length === 2));
  assert.deepEqual(await later.read(() => caches.keys()), [neighbour, `night-arcade ${server.url} v-next`]);

  server.down = true;
  await later.open("?game=gem-catcher");
  assert.deepEqual(await buildsUsed(later), ["v-next"]);
});

browserTest("an update that cannot be stored whole leaves the old build to play offline", workers, async (fixture) => {
  const { tab, server } = fixture;
  const first = server.build;
  await tab.open();
  await stored(tab);

  server.publish("v-next");
  server.faults.set("zenith_cube.pack", (response) => response.writeHead(503).end());
  const outcome = await tab.read(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    await new Promise((resolve) => worker?.addEventListener("statechange", resolve));
    return worker?.state;
  });
  assert.equal(outcome, "redundant");

  server.down = true;
  await tab.open("?game=gem-catcher");
  assert.deepEqual(await buildsUsed(tab), [first]);
});

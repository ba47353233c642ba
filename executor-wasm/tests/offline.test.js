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

browserTest("after one visit, every game plays offline to its last level", workers, async ({ tab, server }) => {
  await tab.open();
  await stored(tab);
  server.down = true;
  await tab.open("?game=gem-catcher");
  await startRun(tab);
  await tab.assertDrawn("offline");
  for (const last of ["moon-flap&level=the_citadel", "gem-catcher&level=bone_throne", "zenith-cube&level=zenith"]) {
    await tab.open(`?game=${last}`);
    await startRun(tab);
  }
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

browserTest("a download that stalls in a first visit is tried again", workers, async ({ tab, server }) => {
  server.faults.set("zenith_cube_chapter_2.pack", (response, body) => {
    server.faults.clear();
    response.write(body.subarray(0, 9));
  });
  await tab.open();
  await tab.setRate(0);
  await stored(tab);
  assert.equal(server.served.filter((name) => name.endsWith("zenith_cube_chapter_2.pack")).length, 2);
});

const cutOff = { context: { hasTouch: true, isMobile: true }, errors: /Failed to (load resource|fetch)/ };

browserTest("a tab whose build has gone moves to the new one, and keeps its run", cutOff, async ({ tab, server }) => {
  await tab.open("?game=gem-catcher");
  await startRun(tab, "touch");
  await tab.press("Pause");
  await tab.press("MENU");
  const hasCome = (/** @type {string} */ ending) => server.served.some((name) => name.endsWith(ending));
  await eventually(() => hasCome("later.wasm.xz") && hasCome("_music.pack"));

  server.publish("v-next");
  await tab.press("NEXT LEVEL");
  const reloaded = tab.page.waitForEvent("load");
  await tab.setRate(1);
  await reloaded;
  assert.equal((await tab.ready()).level_name, "first_shower");
  assert.deepEqual(await buildsUsed(tab), ["v-next"]);
  assert.equal((await tab.open("?game=gem-catcher")).resumable, true);
  server.missing = server.missing.filter((path) => path.includes("v-next"));
});

browserTest("a level that cannot be had says why, and there is a way out", cutOff, async ({ tab, server }) => {
  server.faults.set("_levels.pack", (response) => response.destroy());
  await tab.go("?game=gem-catcher&level=wingbeat");
  await tab.page.getByText("No connection. Trying again").waitFor();
  await tab.page.keyboard.press("Escape");
  await tab.page.waitForURL(tab.site);
  await tab.ready();

  await tab.setRate(0);
  for (const button of ["GEM CATCHER", "LEVELS", "First Shower", "BACK", "MOON FLAP"]) await tab.press(button);
  await tab.stepUntil((state) => state.game === "moon-flap");
});

browserTest("a damaged copy of the unpacked module is replaced", workers, async ({ tab, server }) => {
  const address = `${server.url}${server.build}/first.wasm.xz?unpacked`;
  const keptBytes = () => tab.page.evaluate(async (key) => (await (await caches.match(key))?.blob())?.size, address);
  await tab.open();
  const whole = await eventually(keptBytes);
  await tab.page.evaluate(async (key) => {
    const cache = await caches.open((await caches.keys())[0]);
    const start = (await (await cache.match(key))?.blob())?.slice(0, 100_000);
    await cache.put(key, new Response(start, { headers: { "content-type": "application/wasm" } }));
  }, address);
  assert.equal(await keptBytes(), 100_000);
  assert.equal((await tab.reload()).game, null);
  await eventually(async () => (await keptBytes()) === whole);
});

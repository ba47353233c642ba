import assert from "node:assert/strict";
import { browserTest } from "./support/harness.js";
import { startRun } from "./support/players.js";
import { eventually } from "./support/tab.js";

const workers = { context: { serviceWorkers: /** @type {const} */ ("allow") } };

browserTest("a chapter downloads only when it is opened, and then plays offline", workers, async ({ tab, server }) => {
  const chapters = () => [...new Set(server.served.flatMap((name) => name.match(/chapter_\d+/) ?? []))];
  await tab.open("?game=moon-flap");
  await eventually(() => tab.read(() => navigator.serviceWorker.controller?.state === "activated"));
  assert.deepEqual(chapters(), []);

  await tab.open("?game=moon-flap&level=lantern_lane");
  assert.deepEqual(chapters(), ["chapter_2"]);

  server.down = true;
  await tab.open("?game=moon-flap&level=the_burrow");
  await startRun(tab);
  await tab.assertDrawn("chapter-offline");
});

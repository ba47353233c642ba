// The code that follows the first frame. The engine's own renderer is in it, so asking for that one needs it at once.

import assert from "node:assert/strict";
import { browserTest } from "./support/harness.js";
import { eventually } from "./support/tab.js";

const EARLY = "?game=gem-catcher&renderer=engine";
const workers = { context: { serviceWorkers: /** @type {const} */ ("allow") } };

browserTest("later code that is called early is fetched on the spot, offline too", workers, async (fixture) => {
  const { tab, server, warnings } = fixture;
  const calls = () => warnings.filter((line) => line.includes("needed early")).length;
  await tab.open(EARLY);
  assert.equal(calls(), 1);
  await eventually(() => tab.read(() => navigator.serviceWorker.controller?.state === "activated"));
  server.down = true;
  await tab.open(EARLY);
  await tab.step(2);
  assert.equal(calls(), 2);
  await tab.assertDrawn("later-code-offline");
});

browserTest("later code that is called and cannot be had gives a message", { errors: /./ }, async ({ tab, server }) => {
  server.faults.set("later.wasm.xz", (response) => response.writeHead(503).end());
  await tab.go(EARLY);
  assert.match(await tab.message(), /has stopped/);
});

import assert from "node:assert/strict";
import { browserTest } from "./support/harness.js";
import { fly, startRun } from "./support/players.js";
import { eventually } from "./support/tab.js";

/**
 * Opens the arcade in a frame of another page, which has a text field above it.
 * @param {import("./support/harness.js").Fixture} fixture
 * @param {string} attributes
 */
async function embed({ tab, server }, attributes) {
  const host = `<!doctype html><link rel="icon" href="icon-192.png"><input size="9"><iframe ${attributes}
    width="170" height="360"></iframe>`;
  server.files.set("host.html", Buffer.from(host));
  await tab.page.goto(`${server.url}host.html`);
  tab.frame = tab.page.frames()[1];
  await tab.ready();
}

browserTest("in a frame, losing the focus pauses the run and lets go of the keys", {}, async (fixture) => {
  const { tab } = fixture;
  await embed(fixture, 'src="./?game=gem-catcher&seed=1"');
  await startRun(tab);
  await tab.page.keyboard.down("ArrowLeft");
  await tab.stepUntil((state) => state.basket.x < 0.45);

  await tab.page.locator("input").click();
  await tab.page.keyboard.up("ArrowLeft");
  const paused = await tab.stepUntil((state) => state.phase === "paused");

  await tab.page.locator("iframe").focus();
  await tab.page.keyboard.press("KeyP");
  await tab.stepUntil((state) => state.tick > paused.tick, 12);
  assert.equal((await tab.step(24)).basket.x, paused.basket.x);
});

// Playwright's way of blocking service workers itself throws in a sandbox.
const workers = { context: { serviceWorkers: /** @type {const} */ ("allow") } };

browserTest("it plays in a sandbox, which blocks storage and service workers", workers, async (fixture) => {
  const { tab, warnings } = fixture;
  await embed(fixture, 'sandbox="allow-scripts" src="./?game=moon-flap&seed=1"');
  await assert.rejects(tab.read(() => localStorage.length), /sandboxed/);
  await startRun(tab);
  await fly(tab, "keys");
  await tab.assertDrawn("sandbox");
  assert.equal(warnings.filter((line) => line.includes("Progress is not being saved")).length, 1);
});

browserTest("a hidden tab pauses the run, and does not jump on return", {}, async ({ openBareTab }) => {
  const tab = await openBareTab("?game=gem-catcher&seed=1");
  await tab.press("Space", " ");
  await eventually(async () => (await tab.state()).tick > 0);

  await tab.setWindow("minimized");
  await eventually(() => tab.read(() => document.hidden));
  const hidden = await tab.state();
  await tab.read(() => {
    window.clock.advance(60_000);
    window.clock.rate = 0;
  });
  await tab.setWindow("normal");
  await tab.read(() => new Promise(requestAnimationFrame));
  assert.deepEqual(await tab.state(), { ...hidden, phase: "paused" });

  await tab.press("KeyP", "p");
  await tab.read(() => window.clock.advance(50));
  await eventually(async () => (await tab.state()).phase === "playing");
  assert.equal((await tab.state()).tick, hidden.tick);
  assert.ok((await tab.state()).countdown > 1.4, "the minute away is not taken from the countdown");
});

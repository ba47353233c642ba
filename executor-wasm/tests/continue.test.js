import assert from "node:assert/strict";
import { browserTest } from "./support/harness.js";
import { catchGem, startRun } from "./support/players.js";
import { LONGEST_STEP } from "./support/tab.js";

const touch = { context: { hasTouch: true, isMobile: true } };

browserTest("after a reload in mid-run, CONTINUE brings the run back paused", touch, async ({ tab }) => {
  await tab.open("?game=gem-catcher&seed=1");
  await startRun(tab, "touch");
  await catchGem(tab, "touch");
  const left = await tab.step(2);

  assert.equal((await tab.reload()).resumable, true);
  await tab.setRate(0);
  await tab.step(2 * LONGEST_STEP);
  await tab.assertDrawn("continue-offered");
  await tab.tap({ x: 0.5, y: 0.775 });
  const back = await tab.stepUntil((state) => state.phase === "paused");
  assert.deepEqual(back, { ...left, phase: "paused" });

  await tab.page.keyboard.press("KeyP");
  await tab.stepUntil((state) => state.tick > left.tick, LONGEST_STEP);
  await tab.assertDrawn("continued");
});

import assert from "node:assert/strict";
import { browserTest } from "./support/harness.js";
import { SCORERS, skipTutorial, startRun } from "./support/players.js";
import { LONGEST_STEP } from "./support/tab.js";

const touch = { context: { hasTouch: true, isMobile: true } };

for (const [game, score] of Object.entries(SCORERS)) {
  browserTest(`after a reload in mid-run, CONTINUE brings ${game} back paused`, touch, async ({ tab }) => {
    await tab.page.addInitScript(skipTutorial);
    await tab.open(`?game=${game}&seed=1`);
    await startRun(tab, "touch");
    await score(tab, "touch");
    const left = await tab.step(2);

    assert.equal((await tab.reload()).resumable, true);
    await tab.setRate(0);
    await tab.step(2 * LONGEST_STEP);
    await tab.assertDrawn(`${game}-continue-offered`);
    await tab.press("CONTINUE");
    const back = await tab.stepUntil((state) => state.phase === "paused");
    assert.deepEqual(back, { ...left, phase: "paused", buttons: back.buttons });

    await tab.page.keyboard.press("KeyP");
    await tab.stepUntil((state) => state.tick > left.tick, LONGEST_STEP);
    await tab.assertDrawn(`${game}-continued`);
  });
}

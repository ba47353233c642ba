import assert from "node:assert/strict";
import { browserTest } from "./support/harness.js";
import { SCORERS, skipTutorial, startRun } from "./support/players.js";
import { LONGEST_STEP } from "./support/tab.js";

/** Where each menu's CONTINUE button is on an upright phone. @type {Record<string, number>} */
const CONTINUE = { "moon-flap": 0.515, "gem-catcher": 0.775, "zenith-cube": 0.785 };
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
    await tab.tap({ x: 0.5, y: CONTINUE[game] });
    const back = await tab.stepUntil((state) => state.phase === "paused");
    assert.deepEqual(back, { ...left, phase: "paused" });

    await tab.page.keyboard.press("KeyP");
    await tab.stepUntil((state) => state.tick > left.tick, LONGEST_STEP);
    await tab.assertDrawn(`${game}-continued`);
  });
}

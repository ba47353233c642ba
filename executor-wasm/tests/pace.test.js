import assert from "node:assert/strict";
import { browserTest } from "./support/harness.js";
import { startRun } from "./support/players.js";

for (const speed of [1, 0.5]) {
  const setup = { thorough: speed !== 1 };
  browserTest(`at speed ${speed}, a second has ${60 * speed} ticks at any frame rate`, setup, async ({ tab }) => {
    const save = `(version: 1, preferences: (speed: ${speed}, quality: Low))`;
    await tab.page.addInitScript((save) => localStorage.setItem("night-arcade/save.ron", save), save);
    // Opened by a link, the game would get its music late, and stand still while that is decoded.
    await tab.open("?seed=1");
    await tab.setRate(0);
    await tab.press("GEM CATCHER");
    await tab.stepUntil((state) => state.game === "gem-catcher" && state.buttons.length > 0);
    let { tick } = await startRun(tab);
    for (const rate of [30, 60, 144]) {
      const before = tick;
      for (let frame = 0; frame < rate; frame++) ({ tick } = await tab.step(60 / rate));
      // A part of a tick may be left over from the second before.
      assert.ok(Math.abs(tick - before - 60 * speed) <= 1, `${tick - before} ticks in ${rate} frames`);
    }
  });
}

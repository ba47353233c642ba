import assert from "node:assert/strict";
import { PHONE } from "./support/chromium.js";
import { browserTest } from "./support/harness.js";
import { SCORERS, skipTutorial, startRun } from "./support/players.js";

const SETUPS = {
  keys: { viewport: { width: 480, height: 300 } },
  touch: { viewport: PHONE, hasTouch: true, isMobile: true },
};

for (const [game, score] of Object.entries(SCORERS)) {
  for (const means of /** @type {const} */ (["keys", "touch"])) {
    const setup = { context: SETUPS[means], thorough: game !== "gem-catcher" || means === "touch" };
    browserTest(`${game} scores by ${means}, and keeps its best`, setup, async ({ tab }) => {
      await tab.page.addInitScript(skipTutorial);
      const menu = await tab.open(`?game=${game}&seed=1`);
      assert.deepEqual([menu.game, menu.phase, menu.best], [game, "menu", 0]);

      await startRun(tab, means);
      const scored = await score(tab, means);
      await tab.assertDrawn(`${game}-${means}`);

      assert.equal((await tab.reload()).best, scored.score);
    });
  }
}

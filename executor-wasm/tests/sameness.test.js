import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { browserTest } from "./support/harness.js";
import { GAME_IDS } from "./support/players.js";

const TICKS = 900;

for (const game of GAME_IDS) {
  browserTest(`${game} plays the same as on the desktop`, {}, async ({ tab }) => {
    const binary = process.env.NIGHT_ARCADE ?? assert.fail("Set NIGHT_ARCADE to the desktop game's binary.");
    const flags = ["--headless", "--game", game, "--autopilot", "--seed", "1", "--ticks", `${TICKS}`];
    /** @type {State} */
    const desktop = JSON.parse(execFileSync(binary, flags, { encoding: "utf8" }));
    assert.ok(desktop.score > 0);

    await tab.open(`?game=${game}&autopilot&seed=1&ticks=${TICKS}`);
    await tab.setRate(20);
    assert.deepEqual(await tab.until((state) => state.tick >= desktop.tick), desktop);
  });
}

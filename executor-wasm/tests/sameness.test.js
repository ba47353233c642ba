import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { onDesktop } from "./support/desktop.js";
import { browserTest } from "./support/harness.js";
import { installMeter } from "./support/meter.js";
import { GAME_IDS, startRun } from "./support/players.js";
import { LONGEST_STEP } from "./support/tab.js";

const TICKS = 900;

/** What a puzzle comes to, whenever its shots were fired. */
const outcome = (/** @type {State} */ { stars, score, cubes }) => ({
  stars,
  score,
  cubes: cubes.map(({ value, x, y }) => `${value} at ${Math.round(x * 50)}, ${Math.round(y * 50)}`),
});

for (const game of GAME_IDS) {
  browserTest(`${game} plays the same as on the desktop`, {}, async ({ tab }) => {
    const desktop = onDesktop("--game", game, "--autopilot", "--seed", "1", "--ticks", `${TICKS}`);
    assert.ok(desktop.score > 0);

    await tab.open(`?game=${game}&autopilot&seed=1&ticks=${TICKS}`);
    await tab.setRate(20);
    const web = await tab.until((state) => state.tick >= desktop.tick);
    // With no window there are no buttons.
    assert.deepEqual({ ...web, buttons: [] }, desktop);
  });
}

const PUZZLES = new URL("../../data/zenith_cube/", import.meta.url);
/** Half the width that the launcher can cross, and the distance between columns, in cubes. */
const REACH = 2.15;
const PITCH = 1.06;

for (const proof of readdirSync(PUZZLES).filter((name) => name.endsWith(".proof.ron"))) {
  // The last puzzle has every piece.
  const setup = { thorough: proof !== "zenith.proof.ron" };
  browserTest(`the shots of ${proof} win as they do on the desktop`, setup, async ({ tab }) => {
    const file = fileURLToPath(new URL(proof, PUZZLES));
    const desktop = onDesktop("--replay", file);
    assert.equal(desktop.stars, 3);

    await tab.page.addInitScript(installMeter);
    await tab.open(`?game=zenith-cube&level=${proof.split(".")[0]}`);
    await tab.read(() => void (window.blind = true));
    await startRun(tab);
    // Any sooner, Space would be taken for a double press of PLAY.
    let state = await tab.step(3 * LONGEST_STEP);
    for (const [, aim] of readFileSync(file, "utf8").matchAll(/Aim\((.+?)\)/g)) {
      const columns = Math.round((Number(aim) * REACH - state.launcher.x) / PITCH);
      for (let step = 0; step < Math.abs(columns); step++) {
        await tab.page.keyboard.press(columns < 0 ? "ArrowLeft" : "ArrowRight");
        await tab.step(2);
      }
      // A press does nothing until the cubes are at rest.
      for (const { shots } = state; state.shots === shots; state = await tab.step(LONGEST_STEP)) {
        await tab.page.keyboard.press("Space");
      }
    }
    const web = await tab.stepUntil((now) => now.phase === "over", LONGEST_STEP);
    assert.deepEqual(outcome(web), outcome(desktop));
  });
}

// The counts that are exact on any machine: draw calls, linked programs and bytes.

import assert from "node:assert/strict";
import { BUSIEST, hurryTo, queryOf } from "./support/busiest.js";
import { browserTest } from "./support/harness.js";
import { installMeter } from "./support/meter.js";
import { GAME_IDS, SCORERS, skipTutorial, startRun } from "./support/players.js";
import { LATE } from "./support/server.js";
import { LONGEST_STEP } from "./support/tab.js";

const MOST_DRAWS = 30;
/** From a host that compresses nothing. */
const MOST_BYTES_TO_PLAY = 2_600_000;
/** From one that gzips. A game that is added to the three may bring a megabyte. */
const MOST_BYTES_IN_ALL = 6_000_000 + 1_000_000 * GAME_IDS.length;

for (const game of GAME_IDS) {
  browserTest(`${game} keeps to its download, draw calls and programs at the start`, {}, async ({ tab, server }) => {
    await tab.page.addInitScript(installMeter);
    await tab.page.addInitScript(skipTutorial);
    server.hold(LATE);
    // Otherwise a page that needs the later code at once would wait for ever, and not say why.
    tab.page.on("console", (line) => line.text().includes("web-profile") && server.stop());
    await tab.open(`?game=${game}&seed=1`);
    await startRun(tab);
    await SCORERS[game]?.(tab, "keys");
    await tab.stepUntil((state) => state.tick > 2 * LONGEST_STEP, LONGEST_STEP);
    await tab.step(LONGEST_STEP);

    const toPlay = server.size(server.served);
    const inAll = server.gzipped;
    assert.ok(toPlay > 1_000_000, `only ${toPlay} bytes were counted`);
    assert.ok(toPlay <= MOST_BYTES_TO_PLAY, `${toPlay} bytes to play`);
    assert.ok(inAll <= MOST_BYTES_IN_ALL, `${inAll} bytes in all`);
    const { frames } = await tab.read(() => window.meter());
    assert.ok(frames.some((frame) => frame.playing));
    assert.ok(frames.some((frame) => frame.links > 0));
    const played = frames.filter((frame) => frame.playing);
    // The menu is drawn too while it fades.
    const draws = played.filter((frame) => frame.tick > 2 * LONGEST_STEP).map((frame) => frame.draws);
    assert.ok(draws.length > 0);
    assert.ok(Math.max(...draws) <= MOST_DRAWS, `draw calls: ${draws}`);
    assert.deepEqual(played.filter((frame) => frame.links > 0), []);
  });
}

for (const stretch of BUSIEST) {
  const setup = { thorough: true };
  browserTest(`${stretch.game} keeps to its draw calls up to and in its busiest play`, setup, async ({ tab }) => {
    await tab.page.addInitScript(installMeter);
    await tab.open(queryOf(stretch));
    await hurryTo(tab, { ...stretch, from: stretch.to });
    const last = await tab.stepUntil((state) => state.tick >= stretch.to || state.phase !== "playing", LONGEST_STEP);
    assert.equal(last.phase, "playing", "busiest.json is out of date");
    await tab.assertDrawn(`${stretch.game}-busiest`);

    // The autopilot starts at once, so its first frames are those in which a player would see the menu.
    const played = (await tab.read(() => window.meter())).frames.filter((frame) => frame.tick > 300);
    assert.ok(played.length > 50);
    assert.deepEqual(played.filter((frame) => frame.draws > MOST_DRAWS || frame.links > 0), []);
  });
}

browserTest("the course with every piece keeps to its draw calls", {}, async ({ tab }) => {
  await tab.page.addInitScript(installMeter);
  await tab.open("?game=moon-flap&level=the_citadel&autopilot&seed=1");
  await tab.setRate(0);
  await tab.stepUntil((state) => state.tick >= 600 || state.phase !== "playing", LONGEST_STEP);
  const played = (await tab.read(() => window.meter())).frames.filter((frame) => frame.playing && frame.tick > 120);
  assert.ok(played.length > 20);
  assert.deepEqual(played.filter((frame) => frame.draws > MOST_DRAWS || frame.links > 0), []);
});

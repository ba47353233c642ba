// The counts that are exact on any machine: draw calls, linked programs and bytes.

import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { PHONE } from "./support/chromium.js";
import { browserTest } from "./support/harness.js";
import { installMeter } from "./support/meter.js";
import { GAMES, skipTutorial, startRun } from "./support/players.js";
import { LONGEST_STEP } from "./support/tab.js";

const SETUP = { context: { viewport: PHONE } };
const MOST_DRAWS = 40;
const MOST_BYTES_TO_PLAY = 6_000_000;
const MOST_BYTES_IN_ALL = 7_000_000;

for (const { game, score } of GAMES) {
  browserTest(`${game} keeps to its draw calls and its download`, SETUP, async ({ tab, server }) => {
    await tab.page.addInitScript(installMeter);
    await tab.page.addInitScript(skipTutorial);
    await tab.open(`?game=${game}&seed=1`);
    /** @param {Iterable<string>} names */
    const bytes = (names) =>
      [...new Set(names)].reduce((sum, name) => sum + gzipSync(server.files.get(name) ?? "").length, 0);
    const toPlay = bytes(server.served);
    assert.ok(toPlay > 1_000_000 && toPlay <= MOST_BYTES_TO_PLAY, `${toPlay} bytes to play`);
    assert.ok(bytes(server.files.keys()) <= MOST_BYTES_IN_ALL, `${bytes(server.files.keys())} bytes in all`);

    await startRun(tab);
    await score(tab, "keys");
    await tab.step(LONGEST_STEP);
    const { frames } = await tab.read(() => window.meter());
    const played = frames.filter((frame) => frame.playing);
    // The menu is drawn too while it fades.
    const draws = played.filter((frame) => frame.tick > 2 * LONGEST_STEP).map((frame) => frame.draws);
    assert.ok(draws.length > 0 && Math.max(...draws) <= MOST_DRAWS, `draw calls: ${draws}`);
    assert.deepEqual(played.filter((frame) => frame.links > 0), []);
  });
}

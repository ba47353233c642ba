// Firefox, and WebKitGTK as the nearest thing to Safari. Without THOROUGH each plays one game.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { onDesktop } from "./support/desktop.js";
import { percentile } from "./support/figures.js";
import { BROWSERS, OtherBrowser } from "./support/other-browser.js";
import { SCORERS, startRun } from "./support/players.js";
import { Screen } from "./support/screen.js";
import { Server } from "./support/server.js";
import { Speaker } from "./support/speaker.js";
import { eventually, PATIENCE_MS } from "./support/tab.js";

const GAMES = process.env.THOROUGH ? Object.keys(SCORERS) : ["moon-flap"];

/**
 * It measures and does not judge: the median time from the key that ends a mute to the music.
 * @param {import("./support/tab.js").Tab} tab
 * @param {Speaker} speaker
 */
async function keyToSound(tab, speaker) {
  await tab.setRate(1);
  await tab.until((state) => state.buttons.some(({ text }) => text.startsWith("CONTINUE")));
  await tab.page.keyboard.press("Space");
  await tab.until((state) => state.phase === "paused");
  await tab.page.keyboard.press("KeyP");
  await tab.until((state) => state.phase === "playing");
  const times = [];
  while (times.length < 7) {
    await eventually(() => speaker.silence < 100);
    await tab.page.keyboard.press("KeyM");
    await eventually(() => speaker.silence > 600);
    const pressed = performance.now();
    await tab.page.keyboard.press("KeyM");
    times.push(await eventually(() => Math.max(speaker.heard.from - pressed, 0)));
  }
  return percentile(times, 0.5).toFixed(0);
}

/**
 * The longest silence in the music, in samples, while every frame takes 100 ms.
 * @param {import("./support/tab.js").Tab} tab
 * @param {Speaker} speaker
 */
async function gapInSlowFrames(tab, speaker) {
  await eventually(() => speaker.silence < 100);
  speaker.longestGap = 0;
  await tab.frame.evaluate(async () => {
    for (let frame = 0; frame < 30; frame++) {
      await new Promise(requestAnimationFrame);
      for (const end = Date.now() + 100; Date.now() < end; );
    }
  });
  return speaker.longestGap;
}

for (const [name, command] of Object.entries(BROWSERS)) {
  for (const game of GAMES) {
    const title = `in ${name}, ${game} draws, takes keys, sounds, replays as on the desktop and keeps its record`;
    test(title, { timeout: 4 * PATIENCE_MS }, async (t) => {
      const home = mkdtempSync(path.join(tmpdir(), "browser-"));
      const server = await Server.start();
      const speaker = await Speaker.open(home, t);
      const screen = await Screen.open("500x500", t);
      const browser = new OtherBrowser(command(home), speaker.env, screen, server);
      t.after(() => (browser.kill(), server.stop(), rmSync(home, { recursive: true, maxRetries: 20 })));

      const tab = await browser.start(`?game=${game}&seed=1`);
      assert.equal(speaker.loudest, 0);
      await startRun(tab);
      await SCORERS[game](tab, "keys");
      assert.ok((await tab.picture(`${name}-${game}`)).colours > 100);
      await eventually(() => speaker.loudest > 500);

      // A pause writes the replay.
      await tab.page.keyboard.press("KeyP");
      const end = await tab.stepUntil((state) => state.phase === "paused");
      const replay = await tab.frame.evaluate((game) => localStorage.getItem(`night-arcade/seeded-${game}.ron`), game);
      writeFileSync(path.join(home, "replay.ron"), replay ?? "");
      const desktop = onDesktop("--replay", path.join(home, "replay.ron"), "--ticks", `${end.tick}`);
      const world = (/** @type {State} */ { tick, score, bat, towers, basket, falling, launcher, cubes }) =>
        ({ tick, score, bat, towers, basket, falling, launcher, cubes });
      assert.deepEqual(world(end), world(desktop));
      assert.deepEqual(await tab.read(() => window.calls), []);

      await browser.quit();
      const again = await browser.start(`?game=${game}&seed=1`);
      assert.equal((await again.state()).best, end.score);
      if (game === "zenith-cube") {
        t.diagnostic(`from key to sound: ${await keyToSound(again, speaker)} ms`);
        t.diagnostic(`the longest silence in slow frames: ${await gapInSlowFrames(again, speaker)} samples`);
      }
      assert.deepEqual(server.missing, []);
    });
  }
}

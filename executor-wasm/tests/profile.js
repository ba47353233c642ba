// Plays the start of everything in a build that marks the functions that it calls, and writes the marks to MARKS.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { after } from "node:test";
import { storedCode } from "./support/codes.js";
import { browserTest } from "./support/harness.js";
import { installMeter } from "./support/meter.js";
import { SCORERS, skipTutorial, startRun } from "./support/players.js";

const marks = Buffer.alloc(1 << 17);
after(() => writeFileSync(process.env.MARKS ?? assert.fail("Run: cargo xtask web-profile"), marks));

/** The last level of each has every kind of piece. */
const LINKS = [
  "",
  "?game=moon-flap&level=the_citadel&autopilot",
  "?game=gem-catcher&level=bone_throne&autopilot",
  "?game=zenith-cube&level=zenith&autopilot",
  "?game=moon-flap&daily&beat=3",
  "?game=moon-flap&level=first_flight",
  "?game=zenith-cube&level=first_chain&seed=1&beat=3",
  ...["the_citadel", "bone_throne", "prism"].map((name) => `#${storedCode(`${name}.txt`)}`),
];

/** @param {import("./support/tab.js").Tab} tab */
async function takeMarks(tab) {
  const seen = await tab.read(() => {
    const { buffer } = /** @type {WebAssembly.Memory} */ (window.exports?.marks ?? {});
    return [...new Uint8Array(buffer).entries()].filter(([, mark]) => mark).map(([number]) => number);
  });
  assert.ok(seen.length > 1000);
  seen.forEach((number) => (marks[number] = 1));
}

for (const link of LINKS) {
  browserTest(`the start of ${link.slice(0, 60) || "the launcher"}`, {}, async ({ tab }) => {
    await tab.page.addInitScript(installMeter);
    await tab.open(link);
    await tab.setRate(0);
    await tab.step(24);
    await tab.page.mouse.click(100, 120);
    await tab.page.setViewportSize({ width: 422, height: 195 });
    await tab.step(120);
    await takeMarks(tab);
  });
}

const touch = { context: { hasTouch: true, isMobile: true } };

for (const [game, score] of Object.entries(SCORERS)) {
  browserTest(`${game}, played, and opened again with its save`, touch, async ({ tab }) => {
    await tab.page.addInitScript(installMeter);
    await tab.open(`?game=${game}&seed=1`);
    await tab.step(24);
    await takeMarks(tab);
    await tab.read(() => localStorage.clear());
    await tab.page.addInitScript(skipTutorial);
    await tab.reload();
    await startRun(tab, "touch");
    await score(tab, "touch");
    await tab.page.keyboard.press("KeyP");
    await tab.step(24);
    await takeMarks(tab);
    await tab.reload();
    await tab.setRate(0);
    await tab.press("CONTINUE");
    await tab.press("RESUME");
    await tab.step(120);
    if (game === "moon-flap") await tab.stepUntil((state) => state.buttons.some(({ text }) => text === "SHARE"), 12);
    await takeMarks(tab);
  });
}

// A quick player gets this far before the later code has come.
for (const title of ["MOON FLAP", "GEM CATCHER", "ZENITH CUBE"]) {
  browserTest(`the first taps in ${title}`, touch, async ({ tab }) => {
    await tab.page.addInitScript(installMeter);
    await tab.open();
    await tab.setRate(0);
    for (const button of ["Settings", "DONE", title, "LEVELS", "First", "PLAY"]) await tab.press(button);
    await tab.tap({ x: 0.5, y: 0.85 });
    await tab.step(240);
    await takeMarks(tab);
    await tab.reload();
    await tab.step(24);
    await takeMarks(tab);
  });
}

import assert from "node:assert/strict";
import { browserTest } from "./support/harness.js";
import { CUBE_WIDTH, skipTutorial, startRun } from "./support/players.js";
import { LONGEST_STEP, eventually } from "./support/tab.js";

/** @typedef {import("./support/tab.js").Tab} Tab */

/** @param {Tab} tab */
function measureCanvas(tab) {
  return tab.read(() => {
    const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("arcade"));
    const { x, y, width, height } = canvas.getBoundingClientRect();
    return { box: [x, y, width, height], bitmap: [canvas.width, canvas.height] };
  });
}

/**
 * Where the launcher goes for a finger at this share of the width.
 * @param {Tab} tab
 * @param {number} x
 */
async function aimAt(tab, x) {
  await tab.touch("touchMove", { x, y: 0.85 });
  return (await tab.step(12)).launcher.x;
}

/**
 * Waits until the canvas has been replaced.
 * @param {Tab} tab
 */
async function loseContext(tab) {
  const lost = await tab.page.evaluateHandle(() => {
    const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("arcade"));
    canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();
    return canvas;
  });
  await eventually(() => lost.evaluate((canvas) => !canvas.isConnected));
}

const dense = {
  context: { viewport: { width: 195, height: 422 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true },
  // Emulation alone leaves the canvas's device-pixel box at ratio 1.
  flags: ["--force-device-scale-factor=2"],
};

browserTest("at pixel ratio 2 it is sharp, and a rotation pauses and keeps touches true", dense, async ({ tab }) => {
  await tab.page.addInitScript(skipTutorial);
  await tab.open("?game=zenith-cube&seed=1");
  await startRun(tab, "touch");
  assert.deepEqual(await measureCanvas(tab), { box: [0, 0, 195, 422], bitmap: [390, 844] });
  await tab.touch("touchStart", { x: 0.2, y: 0.85 });
  assert.ok(Math.abs((await aimAt(tab, 0.5 + 1.5 * CUBE_WIDTH)) - 1.5) < 0.2);
  await tab.assertDrawn("ratio-2-upright");
  await tab.touch("touchEnd");
  const before = await tab.stepUntil((state) => state.shots === 1);

  await tab.page.setViewportSize({ width: 422, height: 195 });
  await eventually(async () => (await tab.step(1)) && (await measureCanvas(tab)).bitmap[0] === 844);
  assert.deepEqual(await measureCanvas(tab), { box: [0, 0, 422, 195], bitmap: [844, 390] });
  await tab.stepUntil((state) => state.phase === "paused");
  await tab.press("RESUME");
  await tab.stepUntil((state) => state.phase === "playing" && state.countdown === 0, LONGEST_STEP);
  await tab.touch("touchStart", { x: 0.2, y: 0.85 });
  assert.ok(Math.abs(await aimAt(tab, 0.5)) < 0.1);
  const left = await aimAt(tab, 0.45);
  assert.ok(left < -0.5, `the launcher is at ${left}`);
  assert.ok(left > -2.1, `the launcher is at ${left}`);
  await tab.assertDrawn("ratio-2-rotated");

  const after = await tab.state();
  assert.deepEqual([after.phase, after.shots, after.tick > before.tick], ["playing", 1, true]);
});

const touch = { context: { hasTouch: true, isMobile: true } };

browserTest("the canvas avoids notches, and the page never scrolls, zooms or selects", touch, async ({ tab }) => {
  await tab.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 30, bottom: 20, left: 5 } });
  await tab.open("?game=gem-catcher");
  assert.deepEqual((await measureCanvas(tab)).box, [5, 30, 190, 372]);

  await tab.touch("touchStart", { x: 0.45, y: 0.3 }, { x: 0.55, y: 0.35, id: 1 });
  for (const spread of [0.1, 0.2, 0.3]) {
    await tab.touch("touchMove", { x: 0.45 - spread, y: 0.3 - spread / 2 }, { x: 0.55 + spread, y: 0.35, id: 1 });
  }
  await tab.touch("touchEnd");
  await tab.page.mouse.wheel(50, 200);
  await tab.page.mouse.dblclick(100, 10);
  await tab.read(() => addEventListener("contextmenu", (event) => (window.calls = [event.defaultPrevented])));
  await tab.page.mouse.click(100, 10, { button: "right" });

  const page = await tab.read(() => ({
    scroll: [scrollX, scrollY, document.documentElement.scrollHeight - innerHeight],
    zoom: visualViewport?.scale,
    selected: String(getSelection()),
    menuStopped: window.calls[0],
    focus: document.activeElement?.id,
  }));
  assert.deepEqual(page, { scroll: [0, 0, 0], zoom: 1, selected: "", menuStopped: true, focus: "arcade" });
});

browserTest("a lost WebGL context pauses the run, and the picture comes back", {}, async ({ tab }) => {
  // On Auto, the picture could turn coarser between the two that are compared.
  await tab.page.addInitScript(skipTutorial, "High");
  await tab.open("?game=zenith-cube&seed=1");
  await startRun(tab);

  // Twice, since the second loss is that of a replacement.
  for (const round of [1, 2]) {
    const before = await tab.step(24);
    const picture = await tab.assertDrawn("context-before");
    await loseContext(tab);
    const paused = await tab.stepUntil((state) => state.phase === "paused");
    assert.deepEqual(paused, { ...before, phase: "paused", buttons: paused.buttons }, `round ${round}`);

    await tab.step(24);
    await tab.page.keyboard.press("KeyP");
    await tab.stepUntil((state) => state.tick > before.tick, LONGEST_STEP);
    await tab.step(LONGEST_STEP);
    const difference = (await tab.assertDrawn("context-after")).differenceFrom(picture);
    assert.ok(difference < 0.06, `${difference} of the picture differs`);
  }
});

browserTest("a menu is drawn again after a lost context, and after Back and Forward", {}, async ({ tab }) => {
  await tab.open("?game=gem-catcher&seed=1");
  const isDrawn = async () => (await tab.picture("menu-again")).colours > 40;
  await eventually(isDrawn);
  await loseContext(tab);
  await eventually(isDrawn);

  // What a trip through the back-forward cache tells a page, in the browser's order.
  const canvas = await tab.page.locator("#arcade").elementHandle();
  await tab.read(async () => {
    const setVisibility = (/** @type {string} */ value) => {
      Object.defineProperty(document, "visibilityState", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    };
    setVisibility("hidden");
    dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true }));
    await new Promise((resolve) => setTimeout(resolve, 300));
    setVisibility("visible");
    dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
  });
  await eventually(() => canvas?.evaluate((canvas) => !canvas.isConnected));
  await eventually(isDrawn);
  await tab.page.keyboard.press("Space");
  await tab.until((state) => state.phase === "playing");
});

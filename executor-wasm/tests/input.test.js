import assert from "node:assert/strict";
import { browserTest } from "./support/harness.js";
import { watchOutputs } from "./support/outputs.js";
import { CUBE_WIDTH, skipTutorial, startRun } from "./support/players.js";
import { eventually } from "./support/tab.js";

const touch = { context: { hasTouch: true, isMobile: true } };

browserTest("a second finger neither aims nor shoots", touch, async ({ tab }) => {
  await tab.page.addInitScript(skipTutorial);
  await tab.open("?game=zenith-cube&seed=1");
  await startRun(tab, "touch");
  const first = { x: 0.5 - 1.5 * CUBE_WIDTH, y: 0.85, id: 0 };
  const second = { x: 0.75, y: 0.9, id: 1 };
  await tab.touch("touchStart", first);
  const { launcher } = await tab.step(24);
  assert.ok(launcher.x < -1);

  await tab.touch("touchStart", first, second);
  assert.equal((await tab.step(6)).launcher.x, launcher.x);
  await tab.touch("touchEnd", second);
  assert.equal((await tab.step(12)).shots, 0);

  await tab.touch("touchMove", { ...first, x: 0.7 });
  await tab.stepUntil((state) => state.launcher.x > 1);
  await tab.touch("touchEnd");
  await tab.stepUntil((state) => state.shots === 1);
});

browserTest("the first tap starts sound, and a crash vibrates", touch, async ({ tab }) => {
  await tab.page.addInitScript(watchOutputs);
  await tab.open("?game=moon-flap&seed=1");
  const heard = () => tab.read(() => window.outputs.loudest > 0.001);
  assert.deepEqual([await heard(), await tab.read(() => navigator.userActivation.hasBeenActive)], [false, false]);
  assert.deepEqual(await tab.read(() => window.outputs.vibrations), []);

  await tab.tap({ x: 0.5, y: 0.45 });
  await eventually(heard);
  await tab.until((state) => state.phase === "over");
  await eventually(() => tab.read(() => window.outputs.vibrations.length));
  assert.deepEqual(await tab.read(() => window.outputs.vibrations), [40]);
});

browserTest("sound starts at a later key when the first is no gesture", {}, async ({ tab }) => {
  await tab.page.addInitScript(watchOutputs);
  // Whatever a test evaluates counts as a gesture, so the first context is held back as a browser would hold it.
  await tab.open("?game=gem-catcher&seed=1");
  await tab.read(() => {
    const { resume } = AudioContext.prototype;
    AudioContext.prototype.resume = function () {
      AudioContext.prototype.resume = resume;
      return this.suspend();
    };
  });
  await tab.page.keyboard.press("Shift");
  await tab.page.waitForTimeout(1500);
  await tab.page.keyboard.press("Space");
  await eventually(() => tab.read(() => window.outputs.loudest > 0.001));
});

browserTest("keys work by position, and a held key flaps once", {}, async ({ tab }) => {
  await tab.open("?game=moon-flap&seed=1");
  await startRun(tab);
  await tab.step(24);
  // The key where QWERTY has W, on an AZERTY keyboard.
  const key = { type: /** @type {const} */ ("keyDown"), code: "KeyW", key: "z" };
  await tab.devtools.send("Input.dispatchKeyEvent", key);
  assert.ok((await tab.step(3)).bat.vy > 6);

  const { bat } = await tab.step(12);
  await tab.devtools.send("Input.dispatchKeyEvent", { ...key, autoRepeat: true });
  assert.ok((await tab.step(3)).bat.vy < bat.vy);
});

/** @param {import("./support/tab.js").Tab} tab */
function plugIn(tab) {
  return tab.page.evaluateHandle(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, touched: false, value: 0 }));
    const pad = { id: "Test pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [/** @type {any} */ (pad)];
    dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: pad }));
    return pad;
  });
}

browserTest("a gamepad plugged in later opens a game and starts a run", {}, async ({ tab }) => {
  await tab.open();
  await tab.setRate(0);
  const pad = await plugIn(tab);
  const south = 0;
  const down = 13;
  const press = async (/** @type {number} */ button) => {
    for (const pressed of [true, false]) {
      const position = { pressed, touched: pressed, value: Number(pressed) };
      await pad.evaluate((pad, { button, position }) => (pad.buttons[button] = position), { button, position });
      await tab.step(6);
    }
  };
  await tab.step(12);

  await press(down);
  await press(south);
  await tab.stepUntil((state) => state.game !== null);
  assert.equal((await tab.step(24)).phase, "menu");
  await press(south);
  await tab.stepUntil((state) => state.phase === "playing");
});

browserTest("a gamepad steers once it is plugged in in mid-run, and pulling it out pauses", {}, async ({ tab }) => {
  await tab.open("?game=gem-catcher&seed=1");
  await startRun(tab);
  const pad = await plugIn(tab);
  await tab.step(6);
  await pad.evaluate((pad) => (pad.axes[0] = 0.6));
  await tab.stepUntil((state) => state.basket.x > 0.52);

  await pad.evaluate((pad) => {
    navigator.getGamepads = () => [];
    dispatchEvent(Object.assign(new Event("gamepaddisconnected"), { gamepad: { ...pad, connected: false } }));
  });
  const { basket } = await tab.stepUntil((state) => state.phase === "paused");
  await tab.page.keyboard.press("KeyP");
  const later = await tab.stepUntil((state) => state.phase === "playing" && state.countdown === 0, 12);
  assert.deepEqual((await tab.stepUntil((state) => state.tick > later.tick + 12)).basket, basket);
});

browserTest("reduced motion follows the browser", { context: { reducedMotion: "reduce" } }, async ({ tab }) => {
  assert.equal((await tab.open()).reduced_motion, true);
  await tab.page.emulateMedia({ reducedMotion: "no-preference" });
  assert.equal((await tab.reload()).reduced_motion, false);
});

browserTest("the browser's own keys reach the browser, and not the game", {}, async ({ tab }) => {
  await tab.open("?game=gem-catcher");
  await tab.read(() => {
    window.calls = [];
    const note = (/** @type {KeyboardEvent} */ event) => setTimeout(() => window.calls.push(event.defaultPrevented));
    window.addEventListener("keydown", (event) => event.code !== "ControlLeft" && note(event), { capture: true });
  });
  const keys = ["F5", "F11", "Control+KeyL", "Control+KeyM", "ArrowLeft", "Tab"];
  for (const key of keys) await tab.page.keyboard.press(key);
  await tab.step(2);
  assert.deepEqual(await tab.read(() => window.calls), [false, false, false, false, true, false]);
  assert.equal((await tab.state()).muted, false);
});

// What a player sets out to do, the whole way: by a finger on the buttons that are up, from an empty save.

import assert from "node:assert/strict";
import { browserTest } from "./support/harness.js";
import { FIRST_CHAPTER, lose, nameOf, win } from "./support/levels.js";
import { installMeter } from "./support/meter.js";
import { eventually } from "./support/tab.js";

/** @typedef {import("./support/tab.js").Tab} Tab */

const touch = { context: { hasTouch: true, isMobile: true } };
/** Drawing would take most of the time, so the draw calls are dropped but for a picture. */
const stopDrawing = () => void (window.blind = true);

/**
 * @param {Tab} tab
 * @param {...string} buttons
 */
async function pressInTurn(tab, ...buttons) {
  for (const button of buttons) {
    await tab.press(button);
    await tab.step(2);
  }
}

/** @param {Tab} tab */
async function buttonsUp(tab) {
  return (await tab.stepUntil((state) => state.buttons.length > 0, 12)).buttons.map((button) => button.text);
}

/**
 * @param {Tab} tab
 * @param {string} name
 */
async function takePicture(tab, name) {
  await tab.read(() => void (window.blind = false));
  await tab.step(2);
  await tab.assertDrawn(name);
  await tab.read(stopDrawing);
}

/**
 * Goes from the launcher to a game's menu.
 * @param {Tab} tab
 * @param {string} game
 */
async function arrive(tab, game) {
  await tab.page.addInitScript(installMeter);
  await tab.open();
  await tab.read(stopDrawing);
  await tab.setRate(0);
  await tab.press(game.toUpperCase().replace("-", " "));
  await tab.stepUntil((state) => state.game === game);
}

/** @param {Tab} tab */
async function reload(tab) {
  await tab.reload();
  await tab.read(stopDrawing);
  await tab.setRate(0);
  return tab.step(2);
}

/**
 * Plays the endless game for a moment, and goes back to its menu. Returns the state in which the run was left.
 * @param {Tab} tab
 */
async function leaveEndlessRun(tab) {
  await tab.press("PLAY");
  if ((await tab.stepUntil((state) => state.phase === "playing")).game === "zenith-cube") {
    await tab.press("SKIP");
    await tab.step(12);
  }
  await tab.press("Pause");
  const left = await tab.stepUntil((state) => state.phase === "paused");
  await pressInTurn(tab, "MENU");
  return left;
}

/**
 * @param {Tab} tab
 * @param {State} left
 */
async function assertContinues(tab, left) {
  await tab.press("CONTINUE");
  const back = await tab.stepUntil((state) => state.phase === "paused");
  assert.deepEqual(back, { ...left, total_stars: back.total_stars, buttons: back.buttons });
}

/**
 * @param {Tab} tab
 * @param {string} title
 */
async function assertAtStartOf(tab, title) {
  const state = await tab.stepUntil((state) => state.buttons.some(({ text }) => text === "PLAY"));
  assert.equal(state.level_name, nameOf(title));
}

browserTest("a win leads to the next level, and its stars outlast a reload", touch, async ({ tab }) => {
  const [first, second] = FIRST_CHAPTER["zenith-cube"];
  await arrive(tab, "zenith-cube");
  await pressInTurn(tab, "LEVELS", first, "PLAY");
  await win(tab);
  await pressInTurn(tab, "NEXT");
  await assertAtStartOf(tab, second);
  await takePicture(tab, "level-start");

  assert.equal((await reload(tab)).total_stars, 3);
  await assertAtStartOf(tab, second);
  await pressInTurn(tab, "MENU");
  assert.equal((await tab.stepUntil((state) => state.buttons.some(({ text }) => text === "DAILY"))).level_name, null);
});

browserTest("an endless run waits through a level, the daily and a reload", touch, async ({ tab }) => {
  await arrive(tab, "gem-catcher");
  const left = await leaveEndlessRun(tab);
  await pressInTurn(tab, "LEVELS", FIRST_CHAPTER["gem-catcher"][0], "PLAY", "Pause", "MENU", "DAILY", "Pause", "MENU");
  await tab.stepUntil((state) => state.daily === null && state.buttons.length > 0);
  await reload(tab);
  await assertContinues(tab, left);
  await pressInTurn(tab, "MENU");
  assert.equal((await buttonsUp(tab))[0], "CONTINUE Unfinished");
});

browserTest("a lost puzzle sets no best, and its last shot can be taken back", touch, async ({ tab }) => {
  await arrive(tab, "zenith-cube");
  await pressInTurn(tab, "LEVELS", FIRST_CHAPTER["zenith-cube"][0], "PLAY");
  await win(tab);
  await pressInTurn(tab, "NEXT", "PLAY");
  const lost = await lose(tab);
  assert.ok(lost.score > 0);
  assert.equal(lost.new_best, false);
  assert.deepEqual(await buttonsUp(tab), ["UNDO", "AGAIN", "LEVELS", "MENU"]);
  await takePicture(tab, "level-lost");
  await pressInTurn(tab, "UNDO");
  await tab.stepUntil((state) => state.phase === "playing");
  assert.equal((await reload(tab)).best, 0);
});

browserTest("a win is shared as a link that names its level, and opens it", touch, async ({ tab }) => {
  const [title] = FIRST_CHAPTER["zenith-cube"];
  await arrive(tab, "zenith-cube");
  await tab.read(() => {
    window.calls = [];
    navigator.share = async (data) => void window.calls.push(data);
  });
  await pressInTurn(tab, "LEVELS", title, "PLAY");
  const { score } = await win(tab);
  assert.ok((await buttonsUp(tab)).includes("SHARE"));
  await takePicture(tab, "level-won");
  await pressInTurn(tab, "SHARE");
  const { text, url } = await tab.read(() => window.calls[0]);
  assert.match(text, /First Chain in Zenith Cube/);

  const opened = await tab.open(new URL(url).search);
  assert.equal(opened.level_name, nameOf(title));
  assert.equal(opened.to_beat, score);
});

for (const [game, titles] of Object.entries(FIRST_CHAPTER)) {
  const setup = { ...touch, thorough: true };
  browserTest(`a chapter of ${game} is won, with a loss, a reload and a visit away`, setup, async ({ tab }) => {
    await arrive(tab, game);
    const left = await leaveEndlessRun(tab);
    await pressInTurn(tab, "LEVELS", titles[0], "PLAY");
    await win(tab);

    await pressInTurn(tab, "NEXT", "PLAY", "Pause", "LEVELS", "DONE", "MENU", "LEVELS", titles[1]);
    assert.match((await buttonsUp(tab)).join(), /CONTINUE/);
    await pressInTurn(tab, "PLAY");
    await win(tab);

    await pressInTurn(tab, "NEXT", "PLAY");
    await lose(tab);
    await pressInTurn(tab, "AGAIN");
    await win(tab);

    await pressInTurn(tab, "NEXT", "PLAY", "Pause");
    await reload(tab);
    await pressInTurn(tab, "CONTINUE", "RESUME");
    assert.equal((await win(tab)).level_name, nameOf(titles[3]));

    await tab.press("MENU");
    await tab.stepUntil((state) => state.level_name === null && state.game === game);
    assert.equal((await reload(tab)).total_stars, 12);
    await assertContinues(tab, left);
  });
}

const SCREENS = { upright: { width: 195, height: 422 }, "on its side": { width: 422, height: 195 } };

for (const game of Object.keys(FIRST_CHAPTER)) {
  const context = { ...touch.context, serviceWorkers: /** @type {const} */ ("allow") };
  const name = `${game} is played to its ending, partly offline and with the phone turned`;
  browserTest(name, { context, thorough: true }, async ({ tab, server }) => {
    await arrive(tab, game);
    await pressInTurn(tab, "NEXT LEVEL");
    for (let level = 1; level <= 12; level++) {
      if (level === 5) await tab.page.setViewportSize(SCREENS["on its side"]);
      if (level === 9) await tab.page.setViewportSize(SCREENS.upright);
      await pressInTurn(tab, "PLAY");
      await win(tab);
      await buttonsUp(tab);
      if (level % 4 === 0) await takePicture(tab, `${game}-ending-${level / 4}`);
      if (level === 4) {
        await eventually(() => tab.read(() => navigator.serviceWorker.controller?.state === "activated"));
        server.down = true;
      }
      if (level === 12) assert.equal((await tab.state()).total_stars, 36);
      await pressInTurn(tab, "NEXT");
    }
    const { level_name } = await tab.stepUntil((state) => state.game !== null && state.game !== game);
    assert.ok(Object.values(FIRST_CHAPTER).some(([first]) => nameOf(first) === level_name));
  });
}

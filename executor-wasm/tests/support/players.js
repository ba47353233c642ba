// Just enough skill to score in each game, by keys or by touch. Each player needs the clock held.

import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { LONGEST_STEP } from "./tab.js";

/** @typedef {import("./tab.js").Tab} Tab */
/** @typedef {"keys" | "touch"} Means */

/** A save that skips Zenith Cube's tutorial. */
export function skipTutorial(quality = "Auto") {
  if (location.protocol === "about:" || localStorage.getItem("night-arcade/save.ron")) return;
  const games = '{"zenith-cube": (settings: {"tutorial": 0})}';
  localStorage.setItem("night-arcade/save.ron", `(version: 1, games: ${games}, preferences: (quality: ${quality}))`);
}

/**
 * Holds the clock, and starts a run from the game's menu.
 * @param {Tab} tab
 * @param {Means} means
 */
export async function startRun(tab, means = "keys") {
  await tab.setRate(0);
  // The menu fades in.
  await tab.step(2 * LONGEST_STEP);
  if (means === "keys") await tab.page.keyboard.press("Space");
  else await tab.press("PLAY");
  return tab.stepUntil((state) => state.phase === "playing");
}

/**
 * Moon Flap: flaps whenever the bat sinks to the lower part of the next gap.
 * @param {Tab} tab
 * @param {Means} means
 */
export async function fly(tab, means, points = 1) {
  const gravity = 22;
  let state = await tab.state();
  while (state.score < points) {
    assert.equal(state.phase, "playing", `crashed: ${JSON.stringify(state)}`);
    const { bat, towers } = state;
    const gap = towers.find((tower) => tower.x > bat.x - 1)?.gap_y ?? 0;
    const height = bat.y - (gap - 0.65);
    if (height > 0) {
      const seconds = (bat.vy + Math.sqrt(bat.vy ** 2 + 2 * gravity * height)) / gravity;
      state = await tab.step(Math.min(Math.ceil(seconds * 60), LONGEST_STEP));
    } else {
      await (means === "keys" ? tab.page.keyboard.press("Space") : tab.tap({ x: 0.5, y: 0.7 }));
      state = await tab.step(LONGEST_STEP);
    }
  }
  return state;
}

/**
 * Gem Catcher: goes under the first gem, and waits for it.
 * @param {Tab} tab
 * @param {Means} means
 */
export async function catchGem(tab, means) {
  const { falling, basket } = await tab.stepUntil((state) => state.falling.length > 0, LONGEST_STEP);
  const side = Math.sign(falling[0].x - basket.x);
  const key = side < 0 ? "ArrowLeft" : "ArrowRight";
  await (means === "keys" ? tab.page.keyboard.down(key) : tab.touch("touchStart", { x: 0.5 + side / 4, y: 0.7 }));
  await tab.stepUntil((state) => side * (falling[0].x - state.basket.x) < 0.04, 6);
  await (means === "keys" ? tab.page.keyboard.up(key) : tab.touch("touchEnd"));
  return tab.stepUntil((state) => state.score > 0, LONGEST_STEP);
}

/** The share of an upright phone's width that one cube takes, on the launcher's row. */
export const CUBE_WIDTH = 0.132;

/**
 * Zenith Cube: shoots at the rightmost cube of the lowest row that equals the loaded one.
 * @param {Tab} tab
 * @param {Means} means
 */
export async function mergeCubes(tab, means) {
  const { cubes, launcher } = await tab.step(2 * LONGEST_STEP);
  const lowest = Math.min(...cubes.map((cube) => cube.y));
  const equals = cubes.filter((cube) => cube.y < lowest + 0.5 && cube.value === launcher.value);
  const x = Math.max(...equals.map((cube) => cube.x));
  assert.ok(x > 1, "choose a seed whose first shot must be aimed to the right");
  const aimed = (/** @type {State} */ state) => state.launcher.x > x - 0.3;
  if (means === "keys") {
    await tab.page.keyboard.down("ArrowRight");
    await tab.stepUntil(aimed, 4);
    await tab.page.keyboard.up("ArrowRight");
    await tab.page.keyboard.press("Space");
  } else {
    await tab.touch("touchStart", { x: 0.5, y: 0.85 });
    await tab.touch("touchMove", { x: 0.5 + x * CUBE_WIDTH, y: 0.85 });
    await tab.stepUntil(aimed);
    await tab.touch("touchEnd");
  }
  return tab.stepUntil((state) => state.score > 0, LONGEST_STEP);
}

/** @type {Record<string, (tab: Tab, means: Means) => Promise<State>>} */
export const SCORERS = { "moon-flap": fly, "gem-catcher": catchGem, "zenith-cube": mergeCubes };

const DATA = new URL("../../../data/", import.meta.url);

/** Every game, whether or not it has a scorer here: each folder of the data that has a standard level. */
export const GAME_IDS = readdirSync(DATA)
  .filter((folder) => existsSync(new URL(`${folder}/level.rgs`, DATA)))
  .map((folder) => folder.replaceAll("_", "-"));

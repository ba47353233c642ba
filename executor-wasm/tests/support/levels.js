// Wins and loses the shipped levels with a finger. The clock must be held.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { CUBE_WIDTH } from "./players.js";
import { LONGEST_STEP } from "./tab.js";

/** @typedef {import("./tab.js").Tab} Tab */

/** Each game's first chapter. @type {Record<string, string[]>} */
export const FIRST_CHAPTER = {
  "moon-flap": ["First Flight", "Updraft", "Rise and Fall", "Clockwork"],
  "gem-catcher": ["First Shower", "Wingbeat", "The Funnel", "Harvest King"],
  "zenith-cube": ["First Chain", "Stepping Stones", "Glass House", "Trapdoor"],
};

/** From the middle of the corridor to where an aim of 1 points, in cubes. */
const FULL_AIM = 2.15;

/**
 * The share of the window's width that one cube of a puzzle takes. On its side, a cube is about a tenth of the height.
 * @param {Tab} tab
 */
function cubeWidth(tab) {
  const { width, height } = tab.page.viewportSize() ?? assert.fail("the page has no viewport");
  return width < height ? CUBE_WIDTH : height / width / 10;
}

/** @param {string} title */
export const nameOf = (title) => title.toLowerCase().replaceAll(" ", "_");

/**
 * The inputs of the open level's proof.
 * @param {State} state
 */
function proofOf({ game, level_name }) {
  const file = new URL(`../../../data/${game?.replaceAll("-", "_")}/${level_name}.proof.ron`, import.meta.url);
  const inputs = readFileSync(file, "utf8").matchAll(/\((\d+), (\w+)(?:\((.*?)\))?\)/g);
  return [...inputs].map(([, tick, action, value]) => ({ tick: Number(tick), action, value: Number(value) }));
}

/**
 * @param {Tab} tab
 * @param {number} tick
 */
async function stepTo(tab, tick) {
  let state = await tab.state();
  while (state.tick < tick && state.phase === "playing") state = await tab.step(tick - state.tick);
  return state;
}

/**
 * @param {Tab} tab
 * @param {string} action
 * @param {number} value
 * @param {boolean} isDown Whether the finger is on the screen.
 * @returns {Promise<boolean>} Whether it is afterwards.
 */
async function doByFinger(tab, action, value, isDown) {
  if (action === "Flap") await tab.tap({ x: 0.5, y: 0.7 });
  if (isDown && action !== "Aim") await tab.touch("touchEnd");
  if (action === "Steer" && value !== 0) await tab.touch("touchStart", { x: 0.5 + value / 4, y: 0.7 });
  else if (action === "Aim") await tab.touch("touchStart", { x: 0.5 + value * FULL_AIM * cubeWidth(tab), y: 0.9 });
  else return false;
  return true;
}

/**
 * Plays the open level as its proof does. The run must not have passed the proof's first move, unless it is a puzzle.
 * @param {Tab} tab
 */
export async function win(tab) {
  const begun = await tab.stepUntil((state) => state.phase === "playing" && state.countdown === 0, 1);
  const delay = begun.game === "zenith-cube" ? begun.tick : 0;
  let isDown = false;
  for (const { tick, action, value } of proofOf(begun)) {
    if ((await stepTo(tab, tick + delay)).phase !== "playing") break;
    isDown = await doByFinger(tab, action, value, isDown);
  }
  const last = await tab.stepUntil((state) => state.phase === "over", LONGEST_STEP);
  if (isDown) await tab.touch("touchEnd");
  assert.equal(last.won, true, JSON.stringify(last));
  return last;
}

/**
 * Lets the bat fall, runs the basket into skulls, or shoots every cube along the wall.
 * @param {Tab} tab
 */
export async function lose(tab) {
  let state = await tab.stepUntil((state) => state.phase === "playing");
  while (state.phase === "playing") {
    if (state.buttons.some(({ text }) => text === "GIVE UP")) await tab.press("GIVE UP");
    else if (state.game === "zenith-cube") await tab.tap({ x: 0.15, y: 0.9 });
    const skull = state.falling?.filter(({ kind }) => kind === "skull").sort((a, b) => b.y - a.y)[0];
    const way = skull ? skull.x - state.basket.x : 0;
    if (Math.abs(way) > 0.05) {
      await tab.touch("touchStart", { x: 0.5 + Math.sign(way) / 4, y: 0.7 });
      await tab.step(4);
      await tab.touch("touchEnd");
    }
    state = await tab.step(state.game === "zenith-cube" ? 10 * LONGEST_STEP : LONGEST_STEP);
  }
  assert.equal(state.won, false);
  return state;
}

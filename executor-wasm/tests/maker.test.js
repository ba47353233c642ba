// A level is made, tried, mended and cleared in each game, by touch alone and by keys alone.

import assert from "node:assert/strict";
import { browserTest } from "./support/harness.js";
import { installMeter } from "./support/meter.js";
import { CUBE_WIDTH } from "./support/players.js";
import { LONGEST_STEP } from "./support/tab.js";

/** @typedef {import("./support/tab.js").Tab} Tab */
/**
 * A button's text, a key, or a tap at a piece with an offset in pixels.
 * @typedef {string | [number, number, number]} Act
 */
/** @typedef {{ build: Act[], mend: Act[] }} Plan */

const viewport = { width: 390, height: 844 };
const MOST_ACTIONS = 50;
const MOST_DRAWS = 30;

/** @type {(piece: number, ...offsets: [number, number][]) => Act[]} */
const beside = (piece, ...offsets) => offsets.map(([x, y]) => [piece, x, y]);
/** @type {(key: string, count: number) => string[]} */
const times = (key, count) => Array(count).fill(key);

/** Each `build` ends with a mistake. @type {Record<string, Plan>} */
const BY_TOUCH = {
  "moon-flap": {
    build: ["Moth", ...beside(0, [-170, 0], [-135, -20], [-100, -30], [-65, -20], [45, 0], [75, -30], [0, -130])],
    mend: ["Moth", [12, 0, 0], "Delete"],
  },
  "gem-catcher": {
    build: ["Ruby", "More", ...beside(5, [60, -50]), "More", ...beside(5, [0, -200]), "Less", "Less", [5, 210, -205]],
    mend: ["Ruby", [14, 0, 0], "Delete"],
  },
  "zenith-cube": {
    build: ["Stone", ...beside(4, [0, 190], [0, 230], [0, 270]), "Cube", [4, 0, 38]],
    mend: ["Cube", [12, 0, 0], "Delete"],
  },
};

/** @type {Record<string, Plan>} */
const BY_KEYS = {
  "moon-flap": {
    build: [
      ...["e", "e", ...times("Space", 6)],
      ...["q", ...times("ArrowUp", 9), "Space"],
      ...[...times("ArrowLeft", 5), "e", ...times("ArrowDown", 9), "Space"],
    ],
    mend: ["z", "z"],
  },
  "gem-catcher": {
    build: ["e", ...times("Space", 7), "q", "Space"],
    mend: ["z"],
  },
  "zenith-cube": {
    build: ["e", "e", ...times("Space", 3), "q", ...times("ArrowLeft", 3), "Space"],
    mend: ["Control+z"],
  },
};

/** @param {Tab} tab */
async function openLevel(tab) {
  const { maker } = await tab.stepUntil((state) => state.maker && state.buttons.some(({ text }) => text === "TRY"));
  return maker ?? assert.fail("no level is open");
}

/**
 * @param {Tab} tab
 * @param {Act} act
 * @param {boolean} byKeys
 */
async function perform(tab, act, byKeys) {
  if (typeof act !== "string") {
    const [x, y] = (await openLevel(tab)).pieces[act[0]].on_screen;
    await tab.tap({ x: (x + act[1]) / viewport.width, y: (y + act[2]) / viewport.height });
  } else if (byKeys) await tab.page.keyboard.press(act);
  else await tab.press(act);
  await tab.step(3);
}

/**
 * Moon Flap waits for its first flap.
 * @param {Tab} tab
 * @param {boolean} byKeys
 */
async function begin(tab, byKeys) {
  if ((await tab.stepUntil((state) => !state.maker, 1)).bat) {
    await tab.step(6);
    await (byKeys ? tab.page.keyboard.press("Space") : tab.tap({ x: 0.5, y: 0.7 }));
  }
  return tab.stepUntil((state) => state.phase === "playing", 1);
}

/**
 * Flies through the gaps, stands still under the gems, or shoots along the left wall.
 * @param {Tab} tab
 * @param {boolean} byKeys
 */
async function playToWin(tab, byKeys) {
  let state = await begin(tab, byKeys);
  while (state.phase === "playing") {
    const gap = state.towers?.filter(({ x }) => x > -3.2).sort((a, b) => a.x - b.x)[0]?.gap_y ?? 1;
    if (state.bat?.y < gap - 0.72) await (byKeys ? tab.page.keyboard.press("Space") : tab.tap({ x: 0.5, y: 0.7 }));
    if (state.launcher && byKeys) for (const key of ["ArrowLeft", "ArrowLeft", "Space"]) await perform(tab, key, true);
    else if (state.launcher) await tab.tap({ x: 0.5 - 2.12 * CUBE_WIDTH, y: 0.9 });
    state = await tab.step(state.bat ? 1 : 10 * LONGEST_STEP);
  }
}

/**
 * @param {Tab} tab
 * @param {string} game
 */
async function arrive(tab, game) {
  await tab.page.addInitScript(installMeter);
  await tab.open(`?game=${game}`);
  await tab.read(() => void (window.blind = true));
  await tab.setRate(0);
}

/** @param {Tab} tab */
async function pressMakeByKeys(tab) {
  await tab.step(24);
  const { game } = await tab.state();
  const way = game === "moon-flap" ? ["ArrowDown", "ArrowDown", "ArrowRight"] : times("ArrowDown", 4);
  for (const key of [...way, "Enter"]) await perform(tab, key, true);
  await tab.stepUntil((state) => state.buttons.some(({ text }) => text === "NEW"));
  await tab.step(24);
}

for (const byKeys of [false, true]) {
  for (const [game, { build, mend }] of Object.entries(byKeys ? BY_KEYS : BY_TOUCH)) {
    const context = { viewport, hasTouch: !byKeys, isMobile: !byKeys };
    const name = `a level of ${game} is made, tried, mended and cleared by ${byKeys ? "keys" : "touch"}`;
    browserTest(name, { context, thorough: byKeys && game !== "zenith-cube" }, async ({ tab, server }) => {
      await arrive(tab, game);
      assert.deepEqual([...server.served].filter((file) => file.includes("maker")), []);
      await (byKeys ? pressMakeByKeys(tab) : tab.press("MAKE"));
      const [start, attempt, back] = byKeys ? ["Enter", "t", "Escape"] : ["NEW", "TRY", "EDIT"];
      await perform(tab, start, byKeys);
      await openLevel(tab);
      await perform(tab, attempt, byKeys);
      await begin(tab, byKeys);
      await perform(tab, back, byKeys);
      await openLevel(tab);
      await tab.step(24);
      for (const act of build) await perform(tab, act, byKeys);
      assert.notDeepEqual((await openLevel(tab)).problems, []);
      for (const act of mend) await perform(tab, act, byKeys);
      assert.deepEqual((await openLevel(tab)).problems, []);
      await (byKeys ? tab.page.keyboard.press("p") : tab.press("TRY"));
      await playToWin(tab, byKeys);
      const made = await openLevel(tab);
      assert.equal(made.cleared, true);
      assert.ok(made.pieces.filter(({ kind }) => kind !== "wave").length >= 12);
      // The keys to MAKE, and NEW, two tries and the way back from the first.
      assert.ok(build.length + mend.length + 9 < MOST_ACTIONS);
      await tab.read(() => void (window.blind = false));
      await tab.step(2);
      await tab.assertDrawn(`maker-${game}-${byKeys ? "keys" : "touch"}`);

      await tab.reload();
      await tab.read(() => void (window.blind = true));
      await tab.setRate(0);
      if (byKeys) await pressMakeByKeys(tab);
      for (const act of byKeys ? ["ArrowUp", "Enter"] : ["MAKE", made.title]) await perform(tab, act, byKeys);
      const placed = (/** @type {typeof made} */ level) => level.pieces.map(({ kind, x, y }) => [kind, x, y]);
      const again = await openLevel(tab);
      assert.deepEqual([again.title, again.cleared, placed(again)], [made.title, true, placed(made)]);
    });
  }
}

const touch = { context: { viewport, hasTouch: true, isMobile: true } };

browserTest("a tap on a level's name focuses a real field, and what is typed stays text", touch, async ({ tab }) => {
  await arrive(tab, "zenith-cube");
  for (const button of ["MAKE", "NEW", "Level", "Name"]) await tab.press(button);
  await tab.page.getByLabel("Name").and(tab.page.locator(":focus")).waitFor();
  await tab.page.keyboard.type("<b>Map</b> é");
  await tab.page.keyboard.press("Enter");
  const { muted } = await tab.stepUntil((state) => state.maker?.title === "<b>Map</b> é");
  assert.equal(muted, false);
  await tab.page.keyboard.press("Escape");
  await openLevel(tab);
  assert.equal(await tab.page.locator("#fields input").count(), 0);
});

/**
 * As many pieces as fit, of every kind, as close as they can be.
 * @type {Record<string, (index: number) => [string, number, number]>}
 */
const FULLEST = {
  "moon-flap": (index) => [
    ["tower_pair", "moth", "lantern", "owl", "wind", "rising_towers", "portcullis"][index % 7],
    5000 + 1500 * index,
    0,
  ],
  "gem-catcher": (index) => [
    ["ruby", "diamond", "emerald", "sapphire", "skull", "wing_gem", "geode", "hunter", "heart", "charm"][index % 10],
    (index % 12) * 400 - 2200,
    500 + Math.floor(index / 12) * 400,
  ],
  "zenith-cube": (index) => [
    ["cube", "stone", "glass", "ramp", "wild_cube", "bomb"][index % 6],
    ((index % 5) - 2) * 1060,
    11700 - Math.floor(index / 5) * 1000,
  ],
};

for (const [game, count] of /** @type {const} */ ([["moon-flap", 90], ["gem-catcher", 239], ["zenith-cube", 48]])) {
  browserTest(`a drag in ${game}'s fullest level keeps to its draw calls`, touch, async ({ tab }) => {
    const pieces = Array.from({ length: count }, (_, index) => FULLEST[game](index));
    const level = `(version: 1, revision: 1, clear: None, blueprint: (game: "${game}", title: "Full", hint: "",
      theme: "chapter_1/theme.rgs", backdrop: None, marks: (two_stars: 1, three_stars: 1), fields: {},
      pieces: [${pieces.map(([kind, x, y]) => `(kind: "${kind}", x: ${x}, y: ${y})`)}]))`;
    const key = `night-arcade/made-${game}-0000000000000001.ron`;
    await tab.page.addInitScript(([key, level]) => localStorage.setItem(key, level), [key, level]);
    await arrive(tab, game);
    for (const button of ["MAKE", "Full"]) await tab.press(button);
    await openLevel(tab);
    await tab.step(24);
    const [x, y] = (await openLevel(tab)).pieces[0].on_screen;
    const seen = (await tab.read(() => window.meter())).frames.length;
    for (let step = 0; step < 10; step++) {
      const finger = { x: (x + 5 * step) / viewport.width, y: (y + 5 * step) / viewport.height };
      await tab.touch(step ? "touchMove" : "touchStart", finger);
      await tab.step(1);
    }
    await tab.read(() => void (window.blind = false));
    await tab.step(1);
    await tab.assertDrawn(`maker-${game}-fullest`);
    const draws = (await tab.read(() => window.meter())).frames.slice(seen).map((frame) => frame.draws);
    assert.ok(draws.length > 9 && Math.max(...draws) <= MOST_DRAWS, `draw calls: ${draws}`);
  });
}

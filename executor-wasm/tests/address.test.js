import assert from "node:assert/strict";
import { browserTest } from "./support/harness.js";
import { startRun } from "./support/players.js";

/** @param {import("./support/tab.js").Tab} tab */
const query = (tab) => tab.read(() => location.search);

browserTest("Back leaves a game for the launcher, and Forward returns to its unfinished run", {}, async ({ tab }) => {
  await tab.open();
  await tab.page.keyboard.press("Enter");
  await tab.until((state) => state.game === "moon-flap");
  assert.equal(await query(tab), "?game=moon-flap");
  await startRun(tab);

  await tab.read(() => history.back());
  await tab.stepUntil((state) => state.game === null);
  assert.equal(await query(tab), "");
  await tab.read(() => history.forward());
  assert.equal((await tab.stepUntil((state) => state.game === "moon-flap")).resumable, true);
});

browserTest("a link stays while its course is up, and a reload opens the game that was up", {}, async ({ tab }) => {
  const link = "?game=gem-catcher&level=Constellations&seed=4&beat=3";
  await tab.open(link);
  await tab.setRate(0);
  await tab.step(24);
  assert.equal(await query(tab), link);

  await tab.page.keyboard.press("Escape");
  await tab.stepUntil((state) => state.game === null);
  await tab.step(24);
  await tab.page.keyboard.press("Enter");
  await tab.stepUntil((state) => state.game === "moon-flap");
  assert.equal(await query(tab), "?game=moon-flap");
  const reloaded = await tab.reload();
  assert.deepEqual([reloaded.game, reloaded.to_beat], ["moon-flap", null]);
});

const touch = { context: { hasTouch: true, isMobile: true } };

/** @param {string} text */
const offers = (text) => (/** @type {State} */ state) => state.buttons.some((button) => button.text === text);

browserTest("Back closes one page at a time, and leaves a level for its menu", touch, async ({ tab }) => {
  const goBack = async (/** @type {string} */ button) => {
    await tab.read(() => history.back());
    return tab.stepUntil(offers(button));
  };
  await tab.open();
  await tab.setRate(0);
  await tab.press("Settings");
  await tab.press("Progress");
  await tab.stepUntil(offers("Save to a file"));
  await goBack("Music");
  await goBack("GEM CATCHER");

  await tab.press("GEM CATCHER");
  await tab.press("LEVELS");
  await tab.stepUntil(offers("LOOKS"));
  await goBack("DAILY");
  await tab.press("LEVELS");
  await tab.press("First Shower");
  await tab.stepUntil((state) => state.level_name === "first_shower");
  await goBack("DAILY");

  // A page that was closed by its own button leaves no step behind.
  await tab.press("LEVELS");
  await tab.press("DONE");
  await tab.stepUntil(offers("DAILY"));
  await goBack("MOON FLAP");
});

browserTest("a link that is cut off after a name still plays", {}, async ({ tab }) => {
  const state = await tab.open("?game=moon-flap&seed=4&beat=");
  assert.deepEqual([state.game, state.seed, state.to_beat], ["moon-flap", 4, null]);
});

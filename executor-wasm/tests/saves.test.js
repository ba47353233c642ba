import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { browserTest } from "./support/harness.js";
import { fly, startRun } from "./support/players.js";
import { eventually } from "./support/tab.js";

const MOON_FLAP = "?game=moon-flap&seed=1";

function fillStorage() {
  for (let size = 2 ** 23, key = 0; size >= 1; ) {
    try {
      localStorage.setItem(`${key++}`, "x".repeat(size));
    } catch {
      size /= 2;
    }
  }
}

browserTest("with full storage it plays, and says once that progress is not kept", {}, async ({ tab, warnings }) => {
  await tab.open(MOON_FLAP);
  await tab.read(fillStorage);
  await startRun(tab);
  assert.equal((await fly(tab, "keys", 2)).best, 2);
  await tab.assertDrawn("storage-full");
  assert.equal(warnings.filter((line) => line.includes("Progress is not being saved")).length, 1);
});

browserTest("two tabs never lower each other's record", {}, async ({ tab, newTab }) => {
  await tab.open(MOON_FLAP);

  const other = await newTab();
  await other.open(MOON_FLAP);
  await startRun(other);
  await fly(other, "keys", 2);
  await other.page.close();

  // This one read the save when it held no record.
  await startRun(tab);
  assert.equal((await fly(tab, "keys", 1)).new_best, false);
  assert.equal(await tab.read(() => localStorage.getItem("moonflap_best")), "2");
  assert.equal((await tab.reload()).best, 2);
});

browserTest("with the save's key removed, the backup is used and stays whole", {}, async ({ tab }) => {
  await tab.open("?game=gem-catcher");
  await tab.read(() => {
    localStorage.setItem("night-arcade/save.backup.ron", '(version: 1, best: {"gem-catcher": 40})');
    localStorage.removeItem("night-arcade/save.ron");
  });
  assert.equal((await tab.reload()).best, 40);
  await tab.page.keyboard.press("KeyM");
  await tab.until((state) => state.muted);
  const backup = await tab.read(() => localStorage.getItem("night-arcade/save.backup.ron"));
  assert.match(backup ?? "", /"gem-catcher": \(\s*endless: \(\s*best: \(score: 40/);
});

browserTest("the plain best score outlives a save that is damaged, newer or missing", {}, async ({ tab }) => {
  await tab.open(MOON_FLAP);
  for (const text of ["(vers", "(version: 7)", ""]) {
    await tab.page.evaluate((text) => {
      localStorage.clear();
      localStorage.setItem("moonflap_best", "12");
      for (const name of text ? ["save.ron", "save.backup.ron"] : []) {
        localStorage.setItem(`night-arcade/${name}`, text);
      }
    }, text);
    assert.equal((await tab.reload()).best, 12, text);
    assert.equal(await tab.read(() => localStorage.getItem("moonflap_best")), "12", text);
  }
});

browserTest("a save under the bare key save.ron moves across, and another game's stays", {}, async ({ tab }) => {
  const theirs = "(level: 3, gold: 250)";
  await tab.open("?game=gem-catcher");
  for (const [text, best, left] of [['(version: 1, best: {"gem-catcher": 40})', 40, null], [theirs, 0, theirs]]) {
    await tab.page.evaluate((text) => {
      localStorage.clear();
      localStorage.setItem("save.ron", `${text}`);
    }, text);
    assert.equal((await tab.reload()).best, best);
    await tab.page.keyboard.press("KeyM");
    await tab.until((state) => state.muted);
    assert.equal((await tab.reload()).best, best);
    assert.equal(await tab.read(() => localStorage.getItem("save.ron")), left);
  }
});

const touch = { context: { hasTouch: true, isMobile: true } };

browserTest("a save of format 1 keeps its stars and unfinished runs, and stays beside", touch, async ({ tab }) => {
  const folder = new URL("../../game/tests/fixtures/v1/with_levels/save/", import.meta.url);
  const names = readdirSync(folder).filter((name) => name.endsWith(".ron"));
  const files = Object.fromEntries(names.map((name) => [name, readFileSync(new URL(name, folder), "utf8")]));
  await tab.open();
  await tab.page.evaluate((files) => {
    for (const [name, text] of Object.entries(files)) localStorage.setItem(`night-arcade/${name}`, text);
  }, files);

  for (const game of ["moon-flap", "gem-catcher", "zenith-cube"]) {
    const then = JSON.parse(readFileSync(new URL(`../unfinished-${game}.json`, folder), "utf8"));
    assert.equal((await tab.open(`?game=${game}`)).total_stars, 6, game);
    await tab.setRate(0);
    await tab.press("CONTINUE");
    const now = await tab.stepUntil((state) => state.phase === "paused", 12);
    // Only a win sets the best of a level.
    assert.deepEqual(now, { ...now, ...then, new_best: now.new_best, ...(then.goal && { best: now.best }) });
  }
  assert.equal(await tab.read(() => localStorage.getItem("night-arcade/save.v1.ron")), files["save.ron"]);
  assert.match((await tab.read(() => localStorage.getItem("night-arcade/save.ron"))) ?? "", /version: 2,/);
});

browserTest("progress is downloaded as a file, and brings its record back", touch, async ({ tab }) => {
  await tab.page.addInitScript(() => {
    window.calls = [];
    navigator.storage.persist = async () => Boolean(window.calls.push("persist"));
  });
  await tab.open(MOON_FLAP);
  await startRun(tab);
  await fly(tab, "keys", 2);
  const { best } = await tab.stepUntil((state) => state.phase === "over", 12);
  assert.deepEqual(await tab.read(() => window.calls), ["persist"]);

  const choose = async (/** @type {string} */ row) => {
    await tab.open();
    await tab.setRate(0);
    for (const button of ["Settings", "Progress", row]) await tab.press(button);
    await tab.step(2);
  };
  const [download] = await Promise.all([tab.page.waitForEvent("download"), choose("Save to a file")]);
  assert.match(download.suggestedFilename(), /^night-arcade-progress-[\d-]+\.ron$/);

  await tab.read(() => localStorage.clear());
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), choose("Load from a file")]);
  await chooser.setFiles(await download.path());
  await eventually(async () => (await tab.step(2)) && tab.read(() => localStorage.getItem("moonflap_best")));
  assert.equal((await tab.open(MOON_FLAP)).best, best);
});

import assert from "node:assert/strict";
import { browserTest } from "./support/harness.js";
import { fly, startRun } from "./support/players.js";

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

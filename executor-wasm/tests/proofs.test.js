// Each level's proof, and the run in each stored code, ends in the same state as on the desktop.

import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { CODES, storedCode } from "./support/codes.js";
import { onDesktop } from "./support/desktop.js";
import { browserTest } from "./support/harness.js";
import { installMeter } from "./support/meter.js";
import { GAME_IDS } from "./support/players.js";

/** The suite plays these. They have pieces that swing and sway. */
const SAMPLE = ["lantern_lane", "zigzag_falls"];
const SAMPLE_CODE = "dragged.txt";

/**
 * The state in which a replay ends on the desktop, and how many ticks that takes.
 * @param {string[]} flags
 */
function endOf(...flags) {
  const scratch = mkdtempSync(join(tmpdir(), "proof-"));
  const trace = join(scratch, "trace");
  const state = onDesktop(...flags, "--save-dir", scratch, "--trace", trace);
  const ticks = readFileSync(trace, "utf8").trim().split("\n").length;
  rmSync(scratch, { recursive: true });
  return { state, ticks };
}

/**
 * @param {import("./support/tab.js").Tab} tab
 * @param {string[]} flags For the desktop.
 * @param {(ticks: number) => string} link
 */
async function assertEndsTheSame(tab, flags, link) {
  const desktop = endOf(...flags);
  assert.equal(desktop.state.stars, 3);
  await tab.page.addInitScript(installMeter);
  await tab.open(link(desktop.ticks));
  await tab.read(() => void (window.blind = true));
  await tab.setRate(20);
  const web = await tab.until((state) => state.phase === "over" && state.tick >= desktop.state.tick);
  assert.deepEqual({ ...web, buttons: [] }, desktop.state);
}

for (const game of GAME_IDS) {
  const folder = fileURLToPath(new URL(`../../data/${game.replaceAll("-", "_")}/`, import.meta.url));
  for (const name of readdirSync(folder).filter((file) => file.endsWith(".proof.ron"))) {
    const thorough = !SAMPLE.includes(name.split(".")[0]);
    browserTest(`${game}'s ${name} ends as it does on the desktop`, { thorough }, async ({ tab }) => {
      const file = join(folder, name);
      const replay = readFileSync(file, "utf8").replaceAll(/\s/g, "");
      await assertEndsTheSame(tab, ["--replay", file], (ticks) => `?${new URLSearchParams({ replay })}&ticks=${ticks}`);
    });
  }
}

for (const name of readdirSync(CODES)) {
  browserTest(`${name} ends as it does on the desktop`, { thorough: name !== SAMPLE_CODE }, async ({ tab }) => {
    const code = storedCode(name);
    await assertEndsTheSame(tab, ["--watch", "--code", code], (ticks) => `?watch&ticks=${ticks}#${code}`);
  });
}

// A designer's way through the kit, from New Level to a win in the browser. `cargo xtask test --kit` runs it.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { launch, PHONE } from "./support/chromium.js";
import { FyroxEd } from "./support/fyroxed.js";
import { Tab } from "./support/tab.js";

/** @typedef {import("./support/fyroxed.js").Place} Place */

const KIT = process.env.KIT ?? assert.fail("KIT names no folder");

/** @type {Record<string, Place>} */
const AT = {
  file: [17, 13],
  newLevel: [64, 360],
  exportSite: [78, 382],
  playFromHere: [1018, 65],
  solve: [872, 93],
  x: [1285, 178],
  y: [1335, 178],
  firstProblem: [800, 700],
};

/** @returns {Place} */
const row = (/** @type {number} */ index) => [110, 93 + 24 * index];

/**
 * @typedef {object} Walk
 * @property {string} game
 * @property {number} button The x of the game's button in New Level.
 * @property {number[]} rows Of the World Viewer: the first is dragged onto the second, and then the third is copied.
 * @property {string[]} mended Where the copy goes, after it was put at x = 25 by mistake.
 */

/** @type {Walk[]} */
const WALKS = [
  { game: "moon-flap", button: 600, rows: [18, 12, 16], mended: ["16", "1"] },
  { game: "gem-catcher", button: 703, rows: [18, 13, 16], mended: ["0", "4.4"] },
  { game: "zenith-cube", button: 816, rows: [22, 16, 21], mended: ["1", "10"] },
];

/**
 * @param {FyroxEd} editor
 * @param {Walk} walk
 */
async function makeLevel(editor, { game, button, rows: [moved, group, copied], mended }) {
  const file = `data/${game.replace("-", "_")}/my_level`;
  const tree = () => editor.run(path.join(KIT, "editor"), "tree", `${file}.rgs`);
  await editor.click(AT.file);
  await editor.click(AT.newLevel);
  await editor.type("My Level");
  await editor.click([button, 480]);
  await editor.until(() => existsSync(path.join(KIT, `${file}.rgs`)));
  await editor.linger();
  const template = tree();

  await editor.drag(row(moved), row(group));
  await editor.click(row(copied));
  await editor.control("cv");
  await editor.fill(AT.x, "25");
  // Only the click on its problem can select the copy again.
  await editor.click(row(1));
  await editor.click(AT.firstProblem);
  await editor.fill(AT.x, mended[0]);
  await editor.fill(AT.y, mended[1]);

  await editor.click(AT.playFromHere);
  const player = editor.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "^Night Arcade", "getwindowpid");
  assert.match(editor.run("ps", "-o", "args=", player), /my_level.rgs --from #\d+$/);
  process.kill(Number(player));
  await editor.linger();

  await editor.click(AT.solve);
  await editor.until(() => existsSync(path.join(KIT, `${file}.proof.ron`)));
  await editor.settle();
  const pieces = (/** @type {string} */ text) => text.split("), from data/").length;
  assert.ok(pieces(tree()) > pieces(template), "the copy is missing");
  assert.ok(tree().includes(`at (${mended.map((number) => Number(number).toFixed(1)).join(", ")}, 0.0)`), tree());
}

test("a designer with no compiler makes a level of each game, exports them, and wins them in a browser", async (t) => {
  const editor = await FyroxEd.open(KIT, t);
  for (const walk of WALKS) await makeLevel(editor, walk);
  await editor.click(AT.file);
  await editor.click(AT.exportSite);
  await editor.until(() => /http:\/\/127|Nothing was exported/.test(editor.log));
  const [site] = editor.log.match(/http:\/\/127[\d.:]+\//) ?? assert.fail(editor.log.slice(-500));

  const browser = await launch();
  t.after(() => browser.close());
  for (const { game } of WALKS) {
    const page = await browser.newPage({ viewport: PHONE });
    const tab = new Tab(page, await page.context().newCDPSession(page), site);
    await tab.open(`?game=${game}&level=my_level&autopilot&seed=1`);
    assert.equal((await tab.until((state) => state.phase === "over")).won, true, game);
    await page.waitForTimeout(3000);
    await tab.assertDrawn(`kit-${game}-won`);
    await page.close();
  }
});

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
  assetSearch: [450, 722],
};
const PROBLEMS = "450x60+655+686";
const NODE_NAME = "160x20+1265+100";

/** @returns {Place} */
const row = (/** @type {number} */ index) => [110, 93 + 24 * index];

/**
 * @typedef {object} Walk
 * @property {string} game
 * @property {number} button The x of the game's button in New Level.
 * @property {number[]} rows Of the World Viewer: the first is dragged onto the second, and then the third is copied.
 * @property {string[]} mended Where the copy goes, after it was put at x = 25 by mistake.
 * @property {[name: string, found: number]} prefab With its place among the assets that a search for it finds.
 * @property {Place} drop Where that is dropped in the viewport.
 */

/** @type {Walk[]} */
const WALKS = [
  { game: "moon-flap", button: 600, rows: [18, 12, 16], mended: ["16", "1"], prefab: ["moth", 0], drop: [690, 370] },
  { game: "gem-catcher", button: 703, rows: [18, 12, 16], mended: ["0", "4.4"], prefab: ["ruby", 1], drop: [545, 300] },
  { game: "zenith-cube", button: 816, rows: [22, 16, 21], mended: ["2", "10"], prefab: ["shot", 0], drop: [740, 520] },
];

/**
 * @param {FyroxEd} editor
 * @param {Walk} walk
 */
async function makeLevel(editor, { game, button, rows: [moved, group, copied], mended, prefab: [prefab, found], drop }) {
  const file = `data/${game.replace("-", "_")}/my_level`;
  const tree = () => editor.run(path.join(KIT, "editor"), "tree", `${file}.rgs`);
  await editor.click(AT.file);
  await editor.click(AT.newLevel);
  await editor.type("My Level");
  editor.picture(`${game}-new`);
  await editor.click([button, 480]);
  await editor.until(() => editor.log.includes(`${file}.rgs was loaded`));
  await editor.rest();
  const [template, noProblems] = [tree(), editor.look(PROBLEMS)];

  await editor.drag(row(moved), row(group));
  await editor.click(row(copied));
  await editor.settle();
  await editor.control("cv");
  await editor.settle();
  await editor.fill(AT.x, "25");
  await editor.until(() => editor.look(PROBLEMS) !== noProblems);
  const culprit = editor.look(NODE_NAME);
  await editor.click(row(1));
  await editor.until(() => editor.look(NODE_NAME) !== culprit);
  await editor.click(AT.firstProblem);
  await editor.until(() => editor.look(NODE_NAME) === culprit);
  await editor.settle();
  editor.picture(`${game}-problem`);
  await editor.fill(AT.x, mended[0]);
  await editor.fill(AT.y, mended[1]);
  await editor.until(() => editor.look(PROBLEMS) === noProblems);

  await editor.click(AT.assetSearch);
  await editor.control("a");
  await editor.type(prefab);
  await editor.rest();
  await editor.drag([198 + 66 * found, 770], drop);
  await editor.rest();
  editor.picture(`${game}-placed`);

  await editor.click(AT.playFromHere);
  await editor.rest();
  const player = editor.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "^Night Arcade", "getwindowpid");
  assert.match(editor.run("ps", "-o", "args=", player), /my_level.rgs --from #\d+$/);
  editor.run("sleep", 3);
  editor.picture(`${game}-played`);
  process.kill(Number(player));

  await editor.click(AT.solve);
  await editor.until(() => existsSync(path.join(KIT, `${file}.proof.ron`)));
  await editor.rest();
  editor.picture(`${game}-solved`);
  const depths = (/** @type {string} */ text) => text.match(/[\d.e-]+(?=\), from data\/\w+\/prefabs)/g) ?? [];
  assert.ok(depths(tree()).length >= depths(template).length + 2, "a piece is missing");
  assert.deepEqual(depths(tree()).filter((z) => Math.abs(Number(z)) > 0.01), []);
}

test("a designer with no compiler makes a level of each game, exports them, and wins them in a browser", async (t) => {
  const editor = await FyroxEd.open(KIT, t);
  try {
    for (const walk of WALKS) await makeLevel(editor, walk);
    await editor.click(AT.file);
    await editor.click(AT.exportSite);
    await editor.until(() => /http:\/\/127|Nothing was exported/.test(editor.log));
  } finally {
    editor.picture("last");
  }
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

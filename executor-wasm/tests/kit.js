// A designer's way through the kit, from New Level to a win in the browser. `cargo xtask test --kit` runs it.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { launch, PHONE } from "./support/chromium.js";
import { storedCode } from "./support/codes.js";
import { FyroxEd } from "./support/fyroxed.js";
import { eventually, Tab } from "./support/tab.js";

/** @typedef {import("./support/fyroxed.js").Place} Place */

const KIT = process.env.KIT ?? assert.fail("KIT names no folder");
/** From File > New Level to the exported site. */
const MOST_ACTIONS = 44;
const PIECES_PLACED = 12;

/** @type {Record<string, Place>} */
const AT = {
  file: [17, 13],
  newLevel: [64, 35],
  renameLevel: [64, 57],
  copyLevel: [64, 79],
  deleteLevel: [64, 101],
  bringLevels: [64, 123],
  importLevel: [64, 145],
  deleteButton: [560, 453],
  assetsTab: [427, 670],
  assetSearch: [829, 746],
  firstAsset: [550, 795],
  exportSite: [78, 514],
  exportDone: [719, 501],
  playFromHere: [172, 458],
  solve: [253, 458],
  firstField: [1306, 125],
  firstProblem: [1265, 710],
  bringBack: [819, 512],
  worldTab: [84, 38],
  worldSearch: [207, 90],
  worldRow: [135, 166],
};

/** The picture with this index in the Pieces panel. @returns {Place} */
const tile = (/** @type {number} */ index) => [354 + 63 * index, 765];

/**
 * @typedef {object} Walk
 * @property {string} game
 * @property {Place} button The game's, in New Level.
 * @property {{ tile: number, places: Place[], value?: string }[]} strokes The value is typed for the first piece.
 * @property {Place} mistake Where the last kind of piece is dragged in by mistake, before it is deleted.
 * @property {Place[]} scenery Clicks that choose a theme and a backdrop.
 * @property {RegExp[]} expected In the level's tree.
 */

/** @type {Walk[]} */
const WALKS = [
  {
    game: "moon-flap",
    button: [560, 487],
    strokes: [
      { tile: 0, value: "4", places: [[788, 375], [892, 385], [995, 375]] },
      { tile: 3, places: [[840, 313], [1047, 313]] },
      { tile: 1, places: [[477, 380], [731, 370], [788, 375], [840, 385], [892, 385], [943, 380], [995, 375]] },
    ],
    mistake: [674, 458],
    scenery: [[166, 292], [166, 458], [166, 354], [166, 686]],
    expected: [/Tower pair 3.* at \(28\.0, 0\.8, 0\.0\)[^]*?gap = 4\.0/, /chapter_2\/theme/, /chapter_2\/mushrooms/],
  },
  {
    game: "gem-catcher",
    button: [663, 487],
    strokes: [
      { tile: 0, places: [[689, 318], [710, 292], [731, 266], [741, 240], [731, 214], [715, 188], [705, 162]] },
      { tile: 4, places: [[632, 282], [643, 230], [788, 188]] },
      { tile: 2, places: [[700, 137], [705, 116]] },
    ],
    mistake: [793, 344],
    scenery: [[166, 267], [166, 432], [166, 329], [166, 660]],
    expected: [/Diamond 8/, /Skull 4/, /chapter_2\/theme/],
  },
  {
    game: "zenith-cube",
    button: [775, 487],
    strokes: [
      { tile: 1, value: "16", places: [[693, 396], [693, 396], [693, 396]] },
      { tile: 4, places: [[759, 211], [759, 242], [759, 273], [759, 304], [726, 336], [759, 336]] },
      { tile: 5, places: [[759, 367], [726, 367], [726, 398]] },
    ],
    mistake: [626, 211],
    scenery: [[166, 318], [166, 484]],
    expected: [/Shot 7.* at \(0\.0, -6\.0, 0\.0\)[^]*?value = 16/, /chapter_2\/theme/],
  },
];

/** @param {string} game */
const fileOf = (game) => `data/${game.replace("-", "_")}/my_level`;

/**
 * @param {FyroxEd} editor
 * @param {string} game
 */
const treeOf = (editor, game) => editor.run(path.join(KIT, "editor"), "tree", `${fileOf(game)}.rgs`);

/** Each is an instance of a prefab, with a numbered name. @param {string} tree */
const piecesIn = (tree) => tree.match(/\d \(\w+\) at .*\/prefabs\//g)?.length ?? 0;

/**
 * Returns the tree of the level as it began.
 * @param {FyroxEd} editor
 * @param {Walk} walk
 */
async function newLevel(editor, { game, button }) {
  await editor.click(AT.file);
  await editor.click(AT.newLevel);
  await editor.type("My Level");
  await editor.click(button);
  await editor.until(() => existsSync(path.join(KIT, `${fileOf(game)}.rgs`)));
  await editor.linger();
  return treeOf(editor, game);
}

/**
 * @param {FyroxEd} editor
 * @param {Walk} walk
 */
async function build(editor, { strokes, scenery }) {
  for (const stroke of strokes) {
    await editor.click(tile(stroke.tile));
    for (const [index, place] of stroke.places.entries()) {
      await editor.click(place);
      if (stroke.value && index === 0) await editor.fill(AT.firstField, stroke.value);
    }
  }
  for (const place of scenery) await editor.click(place);
}

/**
 * @param {FyroxEd} editor
 * @param {string} game
 */
async function solve(editor, game) {
  await editor.click(AT.solve);
  await editor.until(() => existsSync(path.join(KIT, `${fileOf(game)}.proof.ron`)));
  await editor.settle();
}

/**
 * Returns the site's address.
 * @param {FyroxEd} editor
 */
async function exportSite(editor) {
  const before = editor.log.length;
  await editor.click(AT.file);
  await editor.click(AT.exportSite);
  const said = () => editor.log.slice(before).match(/http:\/\/127[\d.:]+\/|Nothing was exported.*/);
  const outcome = await editor.until(said);
  assert.match(outcome?.[0] ?? "", /^http/);
  await editor.click(AT.exportDone);
  return outcome?.[0] ?? "";
}

/**
 * Drags a piece to where it cannot be, finds it by its problem, and deletes it.
 * @param {FyroxEd} editor
 * @param {Walk} walk
 */
async function makeAndMendMistake(editor, { game, mistake }) {
  const before = piecesIn(treeOf(editor, game));
  await editor.drag(tile(game === "moon-flap" ? 1 : 0), mistake);
  await editor.control("s");
  assert.equal(piecesIn(treeOf(editor, game)), before + 1, "the drag placed nothing");
  // Only the click on its problem can select it again.
  await editor.click([400, 200]);
  await editor.linger();
  await editor.click(AT.firstProblem);
  await editor.press("Delete");
  await editor.control("s");
  assert.equal(piecesIn(treeOf(editor, game)), before);
}

/** @param {FyroxEd} editor */
async function playFromHere(editor) {
  await editor.click(AT.playFromHere);
  const player = editor.run("xdotool", "getwindowpid", await editor.findWindow("^Night Arcade"));
  assert.match(editor.run("ps", "-o", "args=", player), /my_level.rgs --from #\d+$/);
  process.kill(Number(player));
  await editor.linger();
}

/**
 * A paste that is not saved comes back after a kill, and the export's server goes with the editor.
 * @param {FyroxEd} editor
 * @param {string} site
 */
async function outliveCrash(editor, site) {
  const before = piecesIn(treeOf(editor, "zenith-cube"));
  await editor.click([759, 367]);
  await editor.control("cv");
  await editor.until(() => existsSync(path.join(KIT, "unsaved-work", `${fileOf("zenith-cube")}.rgs`)));
  await editor.kill();
  await eventually(() => fetch(site).then(() => false, () => true));
  await editor.start();
  await editor.click(AT.bringBack);
  await editor.linger();
  await editor.control("s");
  assert.equal(piecesIn(treeOf(editor, "zenith-cube")), before + 1);
  assert.match(treeOf(editor, "zenith-cube"), /Glass 4/);
}

/**
 * The keys go on working after a row of the World Viewer is deleted.
 * @param {FyroxEd} editor
 */
async function deleteInWorldViewer(editor) {
  await editor.click(AT.worldTab);
  await editor.fill(AT.worldSearch, "Glass 4");
  await editor.linger();
  await editor.click(AT.worldRow);
  await editor.press("Delete");
  await editor.control("s");
  assert.doesNotMatch(treeOf(editor, "zenith-cube"), /Glass 4/);
  await editor.control("zs");
  assert.match(treeOf(editor, "zenith-cube"), /Glass 4/);
}

/**
 * A level that is dropped into a level is opened, and nothing is nested.
 * @param {FyroxEd} editor
 */
async function dropLevelIntoLevel(editor) {
  const before = treeOf(editor, "zenith-cube");
  await editor.click(AT.assetsTab);
  await editor.fill(AT.assetSearch, "trapdoor");
  await editor.linger();
  await editor.drag(AT.firstAsset, [700, 500]);
  await editor.linger();
  await editor.control("s");
  assert.equal(treeOf(editor, "zenith-cube"), before);
}

/**
 * Copies Trapdoor, which is open, renames the copy, deletes it and brings it back.
 * @param {FyroxEd} editor
 */
async function keepLevelFiles(editor) {
  const has = (/** @type {string} */ name) => existsSync(path.join(KIT, `data/zenith_cube/${name}.rgs`));
  const choose = async (/** @type {Place} */ item, text = "") => {
    await editor.click(AT.file);
    await editor.click(item);
    await (text ? editor.type(`${text}\r`) : editor.click(AT.deleteButton));
    await editor.linger();
  };
  await choose(AT.copyLevel, "Spare");
  await editor.until(() => has("spare") && has("trapdoor"));
  const pieces = (/** @type {string} */ name) => piecesIn(editor.run(path.join(KIT, "editor"), "tree", `${name}.rgs`));
  assert.equal(pieces("zenith_cube/spare"), pieces("zenith_cube/trapdoor"));
  await choose(AT.renameLevel, "Extra");
  await editor.until(() => has("extra") && !has("spare"));
  await choose(AT.deleteLevel);
  await editor.until(() => !has("extra"));
  await choose(AT.bringLevels, path.join(KIT, "deleted-levels", "extra-1"));
  await editor.until(() => has("extra"));
  // Its report stays up until it is closed.
  await editor.press("Escape");
}

/** @param {FyroxEd} editor */
async function importCode(editor) {
  await editor.click(AT.file);
  await editor.click(AT.importLevel);
  await editor.type(`${storedCode("prism.txt")}\r`);
  await editor.until(() => existsSync(path.join(KIT, "data/zenith_cube/prism_2.proof.ron")));
}

test("a designer with no compiler makes a level of each game, exports them, and wins them in a browser", async (t) => {
  const editor = await FyroxEd.open(KIT, t);
  let site = "";
  for (const walk of WALKS) {
    editor.actions = 0;
    const template = await newLevel(editor, walk);
    await build(editor, walk);
    await solve(editor, walk.game);
    site = await exportSite(editor);
    t.diagnostic(`${walk.game}: ${editor.actions} actions`);
    assert.ok(editor.actions <= MOST_ACTIONS, `${editor.actions} actions`);
    const tree = treeOf(editor, walk.game);
    assert.equal(piecesIn(tree) - piecesIn(template), PIECES_PLACED, tree);
    walk.expected.forEach((part) => assert.match(tree, part));
    await makeAndMendMistake(editor, walk);
    await playFromHere(editor);
    // A second row of tabs would move the view.
    if (walk !== WALKS.at(-1)) await editor.control("q");
  }
  assert.doesNotMatch(editor.log, /Failed to remap/);

  const browser = await launch();
  t.after(() => browser.close());
  for (const { game } of WALKS) {
    const page = await browser.newPage({ viewport: PHONE });
    const tab = new Tab(page, await page.context().newCDPSession(page), site);
    await tab.open(`?game=${game}&level=my_level&autopilot&seed=1`);
    assert.equal((await tab.until((state) => state.phase === "over")).won, true, game);
    await tab.until((state) => state.buttons.length > 0);
    await tab.assertDrawn(`kit-${game}-won`);
    await page.close();
  }
  await outliveCrash(editor, site);
  await deleteInWorldViewer(editor);
  await dropLevelIntoLevel(editor);
  await keepLevelFiles(editor);
  await importCode(editor);
});

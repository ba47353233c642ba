// Downloads the game, and hands it the page.

import { link, setAddress, setCovered, takeBack, takeMove } from "./address.js";
import init, { start } from "./arcade.js";
import { hasWebGl2, newCanvas } from "./canvas.js";
import * as curtain from "./curtain.js";
import { Download } from "./download.js";
import { forbidBrowserGestures, keepBrowserKeys } from "./gestures.js";
import { expectLater, loadLater } from "./later.js";
import { keepForOffline } from "./offline.js";
import { Packs } from "./packs.js";
import { askForPaste, takePasted } from "./paste.js";
import { askForFile, giveFile, keepStorage, takeFile } from "./progress.js";
import { copy, hasShareSheet, publicAddress, send, share } from "./share.js";
import { editText, showTextFields, takeText } from "./text.js";
import { followUpdate } from "./update.js";
import { loadUnpacker, unpack } from "./xz.js";

/**
 * build.json, which `cargo xtask web` writes.
 * @typedef {object} Build
 * @property {Record<"unpacker" | "first" | "later", { file: string, bytes: number }>} code
 * @property {Record<string, import("./packs.js").Pack>} packs
 */

const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
const touchOnly = matchMedia("(hover: none) and (pointer: coarse)");
let isReady = false;

/** @param {Packs} packs */
function ready(packs) {
  if (isReady) return;
  isReady = true;
  curtain.lift();
  Promise.all([loadLater(), packs.catchUp()]).then(keepForOffline);
}

/** @param {unknown} error */
function reportPanic(error) {
  if (error instanceof WebAssembly.RuntimeError) curtain.crashed();
}

function keepWaiting() {
  followUpdate();
  curtain.showWaiting();
}

/** Fetches the code and the packs that the first frame needs, side by side. */
async function load() {
  /** @type {Download<Build>} */
  const listing = new Download({ file: "build.json" }, (response) => response.json(), () => {
    if (listing.waiting) keepWaiting();
  });
  const build = await listing.result;
  const query = new URLSearchParams(location.search);
  // A code's fourth letter is its game's initial.
  const initial = /^#NA\d(\w)/.exec(location.hash)?.[1].toLowerCase();
  const gameOfCode = Object.keys(build.packs).find((name) => name[0] === initial && `${name}_levels` in build.packs);
  const game = gameOfCode ?? query.get("game")?.replaceAll("-", "_");
  const level = `data/${game}/${query.get("level")?.trim().toLowerCase().replaceAll(/[- ]/g, "_")}.rgs`;
  const isFirst = (/** @type {string} */ name) =>
    ["shell", game || "launcher", `${gameOfCode}_levels`].includes(name) || build.packs[name].levels.includes(level);
  const first = Object.keys(build.packs).filter(isFirst);

  const { code } = build;
  const total = first.reduce((sum, name) => sum + build.packs[name].bytes, code.unpacker.bytes + code.first.bytes);
  const show = () => {
    curtain.showProgress(downloads.reduce((sum, { received }) => sum + received, 0), total);
    if (downloads.some(({ waiting }) => waiting)) keepWaiting();
  };
  const compile = async (/** @type {Response} */ packed) =>
    expectLater(code.later, await init({ module_or_path: unpack(packed, "application/wasm") }));

  const packs = new Packs(build.packs);
  /** @type {Download<unknown>[]} */
  const downloads = [
    loadUnpacker(code.unpacker, show),
    new Download(code.first, compile, show),
    ...first.map((name) => packs.open(name, show)),
  ];
  await Promise.all(downloads.map(({ result }) => result));
  return packs;
}

async function main() {
  forbidBrowserGestures();
  keepBrowserKeys();
  if (!hasWebGl2()) return curtain.noWebGl();
  addEventListener("error", (event) => reportPanic(event.error));
  addEventListener("unhandledrejection", (event) => reportPanic(event.reason));

  const packs = await load();
  start({
    readFile: (path) => packs.read(path),
    lateFiles: () => packs.takeArrived(),
    download: (folder, file) => packs.progressOf(folder, file),
    newCanvas,
    ready: () => ready(packs),
    fail: curtain.refused,
    share,
    publicAddress,
    hasShareSheet,
    send,
    copy,
    askForPaste,
    takePasted,
    link,
    reducedMotion: () => lessMotion.matches,
    hasKeyboard: () => !touchOnly.matches,
    setAddress,
    setCovered,
    takeMove,
    takeBack,
    followUpdate,
    keepStorage,
    giveFile,
    askForFile,
    takeFile,
    showTextFields,
    editText,
    takeText,
  });
}

main().catch((error) => {
  console.error(error);
  reportPanic(error);
  curtain.cannotStart(error);
});

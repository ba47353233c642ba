// Downloads the game, and hands it the page.

import { link, setAddress, setCovered, takeBack, takeMove } from "./address.js";
import init, { start } from "./arcade.js";
import { newCanvas, prepareCanvas } from "./canvas.js";
import * as curtain from "./curtain.js";
import { Download } from "./download.js";
import { forbidBrowserGestures, keepBrowserKeys } from "./gestures.js";
import { expectLater, loadLater } from "./later.js";
import { keepForOffline } from "./offline.js";
import { Packs } from "./packs.js";
import { askForPaste, takePasted } from "./paste.js";
import { askForFile, giveFile, keepStorage, takeFile } from "./progress.js";
import { linkAtOnce } from "./programs.js";
import { copy, hasShareSheet, publicAddress, send, share } from "./share.js";
import { editText, showTextFields, takeText } from "./text.js";
import { dropUnpacked, findUnpacked, keepUnpacked } from "./unpacked.js";
import { followUpdate } from "./update.js";
import { loadUnpacker, unpack } from "./xz.js";

/**
 * build.json, which `cargo xtask web` writes.
 * @typedef {object} Build
 * @property {Record<"unpacker" | "first" | "later", { file: string, bytes: number }>} code
 * @property {{ file: string, bytes: number }} index
 * @property {Record<string, import("./packs.js").Pack>} packs
 */

/** How long the downloads have the page to themselves, before it stands still to make its WebGL context. */
const HEAD_START_MS = 200;

const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
const touchOnly = matchMedia("(hover: none) and (pointer: coarse)");
let isReady = false;

/**
 * @param {Packs} packs
 * @param {string} firstModule
 */
function ready(packs, firstModule) {
  if (isReady) return;
  isReady = true;
  curtain.lift();
  const kept = Promise.all([loadLater(), packs.catchUp()]).then(keepForOffline);
  // It only saves time, so it may fail, as it does when storage is full.
  kept.then(() => keepUnpacked(firstModule).catch(() => {}));
}

/** @param {unknown} error */
function reportPanic(error) {
  if (!(error instanceof WebAssembly.RuntimeError)) return;
  // WebKitGTK damages some starts by itself, as docs/shipping.md explains. So far there is nothing to lose.
  if (!isReady && !isReloaded()) location.reload();
  else curtain.crashed();
}

function isReloaded() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return navigation.type === "reload";
}

function keepWaiting() {
  followUpdate();
  curtain.showWaiting();
}

/**
 * The names of the packs that the page's address needs for its first frame.
 * @param {Build["packs"]} packs
 */
function firstPacks(packs) {
  const query = new URLSearchParams(location.search);
  const names = Object.keys(packs);
  // A code's fourth letter is its game's initial.
  const initial = /^#NA\d(\w)/.exec(location.hash)?.[1].toLowerCase();
  const gameOfCode = names.find((name) => name[0] === initial && `${name}_levels` in packs);
  const game = gameOfCode ?? query.get("game")?.replaceAll("-", "_");
  const level = `data/${game}/${query.get("level")?.trim().toLowerCase().replaceAll(/[- ]/g, "_")}.rgs`;
  const own = ["shell", game || "launcher", `${gameOfCode}_levels`];
  return names.filter((name) => own.includes(name) || (packs[name].levels.includes(level) && !packs[name].standIn));
}

/** Fetches the code and the packs that the first frame needs, side by side. Without WebGL it returns nothing. */
async function load() {
  /** @type {Download<Build>} */
  const listing = new Download({ file: "build.json" }, (response) => response.json(), () => {
    if (listing.waiting) keepWaiting();
  });
  const build = await listing.result;
  const { code } = build;
  const first = firstPacks(build.packs);
  const kept = await findUnpacked(code.first.file);
  const modules = kept ? [code.unpacker] : [code.unpacker, code.first];
  const entries = [...modules, build.index, ...first.map((name) => build.packs[name])];
  const total = entries.reduce((sum, { bytes }) => sum + bytes, 0);
  let endHeadStart = () => {};
  const show = () => {
    const received = downloads.reduce((sum, download) => sum + download.received, 0);
    curtain.showProgress(received, total);
    if (downloads.some(({ waiting }) => waiting)) keepWaiting();
    if (received === total) setTimeout(endHeadStart);
  };
  const compile = async (/** @type {Response | Promise<Response>} */ module) =>
    expectLater(code.later, await init({ module_or_path: module }));
  const downloadCode = () => new Download(code.first, (packed) => compile(unpack(packed, "application/wasm")), show);
  const replaceDamaged = () => Promise.all([dropUnpacked(code.first.file), downloadCode().result]);
  const packs = new Packs(build.packs);
  /** @type {Download<unknown>[]} */
  const downloads = [
    loadUnpacker(code.unpacker, show),
    ...(kept ? [] : [downloadCode()]),
    packs.loadIndex(build.index, show),
    ...first.map((name) => packs.open(name, show)),
  ];
  const compiledKept = kept && compile(kept).catch(replaceDamaged);
  const loaded = Promise.all([compiledKept, ...downloads.map(({ result }) => result)]);
  await Promise.race([loaded, new Promise((end) => setTimeout((endHeadStart = () => end(0)), HEAD_START_MS))]);
  if (!prepareCanvas()) return undefined;
  await loaded;
  return { packs, code };
}

async function main() {
  forbidBrowserGestures();
  keepBrowserKeys();
  addEventListener("error", (event) => reportPanic(event.error));
  addEventListener("unhandledrejection", (event) => reportPanic(event.reason));

  const loaded = await load();
  if (!loaded) return;
  const { packs, code } = loaded;
  start({
    readFile: (path) => packs.read(path),
    lateFiles: () => packs.takeArrived(),
    download: (folder, file) => packs.progressOf(folder, file),
    newCanvas,
    linkAtOnce,
    ready: () => ready(packs, code.first.file),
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

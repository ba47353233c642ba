// Downloads the game, and hands it the page.

import { setAddress, takeMove } from "./address.js";
import init, { start } from "./arcade.js";
import { hasWebGl2, newCanvas } from "./canvas.js";
import * as curtain from "./curtain.js";
import { Download } from "./download.js";
import { forbidBrowserGestures, keepBrowserKeys } from "./gestures.js";
import { expectLater, loadLater } from "./later.js";
import { Packs } from "./packs.js";
import { share } from "./share.js";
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

/** It downloads nearly the whole site, so it must not compete with what is needed now. */
async function keepForOffline() {
  try {
    await navigator.serviceWorker.register("sw.js");
  } catch {
    // Sandboxed frames, plain HTTP and some private windows have no workers. The game needs none.
  }
}

/** @param {unknown} error */
function reportPanic(error) {
  if (error instanceof WebAssembly.RuntimeError) curtain.crashed();
}

/** Fetches the code and the packs that the first frame needs, side by side. */
async function load() {
  /** @type {Download<Build>} */
  const listing = new Download({ file: "build.json" }, (response) => response.json(), () => {
    if (listing.waiting) curtain.showWaiting();
  });
  const build = await listing.result;
  const game = new URLSearchParams(location.search).get("game")?.replaceAll("-", "_");
  const first = Object.keys(build.packs).filter((name) => name === "shell" || name === (game ?? "launcher"));

  const { code } = build;
  const total = first.reduce((sum, name) => sum + build.packs[name].bytes, code.unpacker.bytes + code.first.bytes);
  const show = () => {
    curtain.showProgress(downloads.reduce((sum, { received }) => sum + received, 0), total);
    if (downloads.some(({ waiting }) => waiting)) curtain.showWaiting();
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
    download: (folder, level) => packs.progressOf(folder, level),
    newCanvas,
    ready: () => ready(packs),
    fail: curtain.refused,
    share,
    reducedMotion: () => lessMotion.matches,
    hasKeyboard: () => !touchOnly.matches,
    setAddress,
    takeMove,
  });
}

main().catch((error) => {
  console.error(error);
  reportPanic(error);
  curtain.cannotStart(error);
});

// Downloads the game, and hands it the page.

import init, { start } from "./arcade.js";
import { hasWebGl2, newCanvas } from "./canvas.js";
import * as curtain from "./curtain.js";
import { download } from "./download.js";
import { forbidBrowserGestures, keepBrowserKeys } from "./gestures.js";
import { Packs } from "./packs.js";
import { share } from "./share.js";

/**
 * build.json, which `cargo xtask web` writes.
 * @typedef {object} Build
 * @property {{ file: string, bytes: number }} wasm
 * @property {Record<string, import("./packs.js").Pack>} packs
 */

const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
let isReady = false;

/** @param {Packs} packs */
function ready(packs) {
  if (isReady) return;
  isReady = true;
  curtain.lift();
  packs.catchUp().then(keepForOffline);
}

/** It downloads the whole site, so it must not compete with what is needed now. */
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
  /** @type {Build} */
  const build = await (await download({ file: "build.json" })).json();
  const game = new URLSearchParams(location.search).get("game")?.replaceAll("-", "_");
  const first = Object.keys(build.packs).filter((name) => name === "shell" || name === (game ?? "launcher"));

  const total = first.reduce((sum, name) => sum + build.packs[name].bytes, build.wasm.bytes);
  let received = 0;
  const count = (/** @type {number} */ bytes) => curtain.showProgress((received += bytes), total);

  const packs = new Packs(build.packs);
  // Naming the type here lets the code compile as it arrives, whatever type the host gives it.
  const code = download(build.wasm, count).then(
    ({ body }) => new Response(body, { headers: { "content-type": "application/wasm" } }),
  );
  await Promise.all([init({ module_or_path: code }), ...first.map((name) => packs.open(name, count))]);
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
    newCanvas,
    ready: () => ready(packs),
    fail: curtain.refused,
    share,
    reducedMotion: () => lessMotion.matches,
  });
}

main().catch((error) => {
  console.error(error);
  reportPanic(error);
  curtain.cannotStart(error);
});

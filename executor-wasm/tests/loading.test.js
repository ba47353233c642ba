import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { PHONE } from "./support/chromium.js";
import { browserTest } from "./support/harness.js";
import { watchOutputs } from "./support/outputs.js";
import { startRun } from "./support/players.js";
import { LATE } from "./support/server.js";
import { eventually } from "./support/tab.js";

const phone = { context: { viewport: PHONE } };

browserTest("progress counts the bytes that the first frame needs, and no others", phone, async ({ tab, server }) => {
  const size = (/** @type {string} */ file) => server.files.get(`${server.build}/${file}`)?.length ?? NaN;
  const firstPacks = ["gem_catcher.pack", "index.pack", "shell.pack"];
  const total = ["unpack.wasm", "first.wasm.xz", ...firstPacks].reduce((sum, file) => sum + size(file), 0);
  const heldBack = 500_000;
  let finish = () => {};
  server.faults.set("first.wasm.xz", (response, body) => {
    response.write(body.subarray(0, -heldBack));
    finish = () => response.end(body.subarray(-heldBack));
  });

  server.hold(LATE);
  await tab.go("?game=gem-catcher");
  const progress = () => tab.read(() => {
    const bar = document.querySelector("progress");
    return { value: bar?.value, max: bar?.max };
  });
  await eventually(async () => (await progress()).value === total - heldBack);
  assert.equal((await progress()).max, total);
  await tab.assertDrawn("loading");

  finish();
  await tab.ready();
  const packs = server.served.filter((name) => name.endsWith(".pack")).sort();
  assert.deepEqual(packs, firstPacks.map((file) => `${server.build}/${file}`));
});

const flaky = { errors: /Failed to load resource/, thorough: true };

browserTest("music that comes late joins the run, and late pictures are used", flaky, async ({ tab, server }) => {
  await tab.page.addInitScript(watchOutputs);
  const save = "(version: 1, preferences: (effects: 0.0))";
  await tab.page.addInitScript((save) => localStorage.setItem("night-arcade/save.ron", save), save);
  const release = server.hold(/(_music|launcher)\.pack$/);
  await tab.open("?game=gem-catcher&seed=1");
  await startRun(tab);
  // The first try fails, which must not stop the game.
  server.faults.set("_music.pack", (response) => void (server.faults.clear(), response.writeHead(503).end()));
  release();
  await eventually(() => server.served.filter((name) => name.endsWith("_music.pack")).length >= 2);

  await eventually(async () => {
    await tab.step(2);
    await sleep(300);
    return (await tab.read(() => window.outputs.loudest)) > 0.02;
  });

  await tab.page.keyboard.press("KeyP");
  await tab.devtools.send("Input.dispatchKeyEvent", { type: "keyDown", code: "BrowserBack", key: "BrowserBack" });
  await tab.stepUntil((state) => state.game === null);
  await tab.step(60);
  const late = await tab.picture("launcher-late");
  await tab.open();
  await tab.setRate(0);
  await tab.step(60);
  const difference = late.differenceFrom(await tab.picture("launcher-early"));
  assert.ok(difference < 0.05, `${difference} of the picture differs`);
});

const failing = { ...phone, errors: /Failed to (load resource|fetch)|WebAssembly/, thorough: true };

browserTest("a first download that fails says so, and is tried again by itself", failing, async ({ tab, server }) => {
  server.faults.set("main.js", (response) => response.writeHead(503).end());
  await tab.go();
  assert.match(await tab.message(), /could not be downloaded/);

  /** @type {[string, import("./support/server.js").Answer][]} */
  const faults = [
    ["build.json", (response) => response.destroy()],
    ["first.wasm.xz", (response, body) => response.write(body.subarray(0, 100_000), () => response.destroy())],
    ["unpack.wasm", (response) => response.writeHead(503).end()],
    ["shell.pack", (response, body) => response.end(body.subarray(0, -1))],
  ];
  for (const fault of faults) {
    server.faults = new Map([fault]);
    await tab.go();
    await tab.page.getByText("No connection. Trying again").waitFor();
    await tab.picture("failed-download");
    server.faults.clear();
    assert.equal((await tab.ready()).game, null, fault[0]);
  }
});

browserTest("a game's download that stalls can be left, and is tried again", failing, async ({ tab, server }) => {
  server.faults.set("moon_flap.pack", (response, body) => {
    server.faults.clear();
    response.write(body.subarray(0, 9));
  });
  await tab.open();
  await tab.setRate(0);
  await tab.step(24);
  const launcher = await tab.picture("before-download");
  await tab.page.mouse.click(PHONE.width / 2, PHONE.height * 0.28);
  await tab.step(24);
  assert.ok(launcher.differenceFrom(await tab.assertDrawn("downloading")) > 0.2);
  await tab.page.keyboard.press("Escape");
  await tab.step(24);
  assert.ok(launcher.differenceFrom(await tab.picture("left-download")) < 0.05);

  await tab.page.mouse.click(PHONE.width / 2, PHONE.height * 0.28);
  await tab.stepUntil((state) => state.game === "moon-flap");
  assert.equal(server.served.filter((name) => name.endsWith("moon_flap.pack")).length, 2);
});

browserTest("with no network the idle launcher skips its demo", { errors: failing.errors }, async ({ tab, server }) => {
  await tab.open();
  await tab.setRate(0);
  server.down = true;
  const state = await tab.step(22 * 60);
  assert.deepEqual([state.game, state.demo], [null, false]);
  assert.equal((await tab.ready()).game, null);
  server.down = false;
  await tab.stepUntil((state) => state.demo && state.game !== null);
  assert.equal(tab.page.url(), tab.site);
});

browserTest("a browser without WebGL 2 is told", { ...phone, flags: ["--disable-webgl2"] }, async ({ tab, server }) => {
  server.hold(/first\.wasm/);
  await tab.go();
  assert.match(await tab.message(), /needs WebGL 2/);
});

browserTest("a browser without JavaScript is told", { context: { javaScriptEnabled: false } }, async ({ tab }) => {
  await tab.page.goto(tab.site);
  assert.match(await tab.page.locator("body").innerText(), /^Night Arcade needs JavaScript/);
});

browserTest("markup in a link is shown as text", phone, async ({ tab }) => {
  await tab.go("?game=<b>x</b>");
  assert.match(await tab.message(), /<b>x<\/b>/);
  assert.equal(await tab.page.locator("b").count(), 0);
  await tab.picture("bad-link");

  await tab.page.getByRole("button", { name: "Open the arcade" }).click();
  await tab.page.waitForURL(tab.site);
});

browserTest("a worker that never starts does not hold the game up", {}, async ({ tab, server }) => {
  server.faults.set("xz-worker.js", () => {});
  await tab.open("?game=moon-flap");
  assert.equal((await tab.state()).game, "moon-flap");
});

/**
 * Makes the page's first so many starts trap, as the game asks for its canvas's size.
 * @param {number} failures
 */
function trapAtStart(failures) {
  sessionStorage.starts = Number(sessionStorage.starts ?? 0) + 1;
  if (Number(sessionStorage.starts) > failures) return;
  ResizeObserver.prototype.observe = () => {
    throw new WebAssembly.RuntimeError("unreachable");
  };
}

browserTest("a start that traps is made again", { errors: /unreachable/ }, async ({ tab }) => {
  await tab.page.addInitScript(trapAtStart, 1);
  await tab.go("?game=moon-flap");
  await tab.page.waitForFunction(() => sessionStorage.starts === "2");
  await tab.ready();
  assert.equal((await tab.state()).game, "moon-flap");
});

browserTest("a start that traps twice gives a message", { errors: /unreachable/ }, async ({ tab }) => {
  await tab.page.addInitScript(trapAtStart, 2);
  await tab.go("?game=moon-flap");
  assert.match(await tab.message(), /has stopped/);
  assert.equal(await tab.page.evaluate(() => sessionStorage.starts), "2");
});

browserTest("a trap in the game's code gives a message", { errors: /unreachable/ }, async ({ tab }) => {
  await tab.open();
  // A panic ends in a trap. Here one comes up through the game's frame, from the clock that it reads.
  await tab.read(() => {
    performance.now = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  assert.match(await tab.message(), /has stopped/);
});

// A level goes to a friend as a link, a QR code or a bare code, and comes back.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { storedCode } from "./support/codes.js";
import { browserTest } from "./support/harness.js";
import { installMeter } from "./support/meter.js";
import { CUBE_WIDTH } from "./support/players.js";
import { LONGEST_STEP } from "./support/tab.js";

/** @typedef {import("./support/tab.js").Tab} Tab */

const viewport = { width: 390, height: 844 };
const phone = { viewport, hasTouch: true, isMobile: true, permissions: ["clipboard-read", "clipboard-write"] };

/**
 * @param {Tab} tab
 * @param {string} link
 */
async function arrive(tab, link) {
  await tab.page.addInitScript(installMeter);
  const state = await tab.open(link);
  await tab.read(() => void (window.blind = true));
  await tab.setRate(0);
  return state;
}

/**
 * A new puzzle is won by shots along the left wall.
 * @param {Tab} tab
 */
async function winPuzzle(tab) {
  let state = await tab.stepUntil(({ phase }) => phase === "playing", 1);
  for (let shots = 0; state.phase === "playing"; shots++) {
    assert.ok(shots < 10, JSON.stringify(state));
    await tab.tap({ x: 0.5 - 2.12 * CUBE_WIDTH, y: 0.9 });
    state = await tab.step(10 * LONGEST_STEP);
  }
}

/**
 * Presses SHARE, and returns what an outside decoder reads from the screen.
 * @param {Tab} tab
 */
async function scan(tab) {
  await tab.press("SHARE");
  await tab.read(() => void (window.blind = false));
  await tab.step(2 * LONGEST_STEP);
  const input = await tab.page.screenshot();
  await tab.read(() => void (window.blind = true));
  const flags = ["--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", "png:-"];
  return execFileSync("zbarimg", flags, { input, encoding: "utf8" }).trim();
}

browserTest("a level goes to another profile by its QR code, and is sent back", { context: phone }, async (fixture) => {
  const { tab, newProfile, warnings } = fixture;
  await arrive(tab, "?game=zenith-cube");
  for (const button of ["MAKE", "NEW", "Stone"]) await tab.press(button);
  await tab.tap({ x: 0.5, y: 0.5 });
  await tab.press("TRY");
  await winPuzzle(tab);
  const link = await scan(tab);
  const { maker, share } = await tab.state();
  assert.equal(link, `${tab.site}#${share?.code}`);
  assert.equal(await tab.read(() => navigator.clipboard.readText()), link);

  const friend = await newProfile();
  const landed = await arrive(friend, link.slice(tab.site.length));
  assert.deepEqual([landed.game, landed.phase], ["zenith-cube", "menu"]);
  assert.deepEqual(warnings.filter((line) => line.includes("later code")), []);
  assert.equal(friend.page.url(), link);
  await friend.press("PLAY");
  await friend.step(30);
  await winPuzzle(friend);
  const answer = await scan(friend);
  assert.notEqual(answer, link);
  assert.equal((await friend.state()).total_stars, 0);

  // Only the fragment changes in the maker's open tab.
  await tab.page.evaluate((hash) => void (location.hash = hash), new URL(answer).hash);
  await tab.stepUntil((state) => state.level_name === landed.level_name && state.phase === "menu");
  await tab.press("MAKE");
  const { buttons } = await tab.stepUntil((state) => state.buttons.some(({ text }) => text === "PASTE"));
  assert.equal(buttons.filter(({ text }) => text === maker?.title).length, 2);
  assert.equal(tab.page.url(), `${tab.site}?game=zenith-cube`);
  // The first closes the Maker.
  await tab.page.goBack();
  await tab.stepUntil((state) => state.buttons.some(({ text }) => text === "DAILY"));
  await tab.page.goBack();
  await tab.stepUntil((state) => state.level_name === landed.level_name);
});

browserTest("a frame takes a code by PASTE", { errors: /Permissions policy violation/ }, async ({ tab, server }) => {
  const host = `<!doctype html><link rel="icon" href="icon-192.png">
    <iframe src="./?game=moon-flap" allow="clipboard-read 'none'" width="390" height="700"></iframe>`;
  server.files.set("host.html", Buffer.from(host));
  await tab.page.setViewportSize({ width: 420, height: 740 });
  await tab.page.addInitScript(installMeter);
  await tab.page.goto(`${server.url}host.html`);
  tab.frame = tab.page.frames()[1];
  await tab.ready();
  await tab.read(() => void (window.blind = true));
  await tab.setRate(0);
  for (const text of ["MAKE", "PASTE"]) {
    const find = (/** @type {State} */ state) => state.buttons.find((button) => button.text === text);
    await tab.stepUntil(find, 6);
    const { x, y } = find(await tab.step(18)) ?? assert.fail(text);
    await tab.frame.locator("canvas").click({ position: { x, y } });
  }
  await tab.step(2);
  await tab.frame.getByLabel("Paste a level").fill(`Try this! ${storedCode("lantern_lane.txt")}.`);
  await tab.frame.getByRole("button", { name: "Open", exact: true }).click();
  await tab.stepUntil((state) => state.level_name?.startsWith("sent_") && state.phase === "menu");
});

browserTest("a link with a bad code opens the launcher, and then takes a good one", {}, async ({ tab }) => {
  const code = storedCode("first_shower.txt");
  assert.equal((await arrive(tab, `#${code.slice(0, 99)}`)).game, null);
  await tab.page.evaluate((code) => void (location.hash = code), code);
  const { level_name } = await tab.stepUntil((state) => state.game === "gem-catcher" && state.to_beat);
  assert.equal((await tab.reload()).level_name, level_name);
});

browserTest("the page has a title, a description and a picture for previews", {}, async ({ tab }) => {
  const page = await (await tab.page.request.get(tab.site)).text();
  const named = (/** @type {string} */ name) => new RegExp(`"og:${name}" content="([^"]+)"`).exec(page)?.[1];
  assert.equal(named("title"), "Night Arcade");
  assert.ok(named("description"));
  const picture = await tab.page.request.get(tab.site + named("image"));
  assert.equal((await picture.body()).subarray(0, 2).toString("hex"), "ffd8");
});

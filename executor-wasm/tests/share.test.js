import assert from "node:assert/strict";
import { PHONE } from "./support/chromium.js";
import { browserTest } from "./support/harness.js";
import { fly, startRun } from "./support/players.js";
import { eventually } from "./support/tab.js";

const clipboard = { context: { permissions: ["clipboard-read", "clipboard-write"] } };

browserTest("a result is shared as a link to its seed and score", clipboard, async ({ tab }) => {
  await tab.open("?game=moon-flap&seed=1&beat=31#top");
  assert.equal((await tab.state()).to_beat, 31);
  await startRun(tab);
  await fly(tab, "keys");
  const { score } = await tab.stepUntil((state) => state.phase === "over", 12);
  // The result ignores keys for its first second.
  await tab.step(72);
  const link = `${tab.site}?game=moon-flap&seed=1&beat=${score}`;
  const pressShare = async () => {
    await tab.page.keyboard.press("KeyL");
    await tab.step(2);
  };

  await tab.read(() => {
    window.calls = [];
    navigator.share = async (data) => void window.calls.push(data);
  });
  await pressShare();
  const shared = await eventually(() => tab.read(() => window.calls[0]));
  assert.equal(shared.url, link);
  assert.match(shared.text, new RegExp(`scored ${score} `));

  const home = await tab.page.evaluateHandle(() => {
    const link = Object.assign(document.createElement("link"), { rel: "canonical", href: "https://example.org/play/" });
    return document.head.appendChild(link);
  });
  await pressShare();
  const elsewhere = await eventually(() => tab.read(() => window.calls[1]));
  assert.equal(elsewhere.url, link.replace(tab.site, "https://example.org/play/"));
  await home.evaluate((link) => link.remove());

  await tab.read(() => void Object.assign(navigator, { share: undefined }));
  const toast = tab.page.getByText("Link copied").waitFor();
  await pressShare();
  await toast;
  assert.equal(await tab.read(() => navigator.clipboard.readText()), link);

  await tab.read(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("refused", "NotAllowedError"));
  });
  await pressShare();
  assert.equal(await tab.page.getByRole("textbox").inputValue(), link);
  await tab.page.setViewportSize(PHONE);
  await tab.step(2);
  await tab.picture("share-field");
  await tab.page.getByRole("button", { name: "Done" }).click();
  await tab.page.keyboard.press("Space");
  await tab.stepUntil((state) => state.phase === "playing");
});

browserTest("a link plays if it can, and else names the true cause", {}, async ({ tab }) => {
  const state = await tab.open("?game=moon-flap&level=Castle-Stairs&daily=0&slowed=0&beat=3.");
  assert.deepEqual(state, { ...state, level_name: "castle_stairs", daily: null, to_beat: 3 });
  await tab.go("?game=moon-flap&beat=-1");
  assert.match(await tab.message(), /the beat "-1" is below 0/);
});

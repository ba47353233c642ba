import assert from "node:assert/strict";
import { browserTest } from "./support/harness.js";

browserTest("the page itself downloads a chapter only when it is opened", {}, async ({ tab, server }) => {
  const chapters = () => [...new Set(server.served.flatMap((name) => name.match(/chapter_\d+/) ?? []))];
  await tab.open("?game=moon-flap");
  assert.deepEqual(chapters(), []);

  await tab.open("?game=moon-flap&level=lantern_lane");
  assert.deepEqual(chapters(), ["chapter_2"]);
});

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

/**
 * The state in which a headless run of the desktop game ends.
 * @param {string[]} flags
 * @returns {State}
 */
export function onDesktop(...flags) {
  const binary = process.env.NIGHT_ARCADE ?? assert.fail("Set NIGHT_ARCADE to the desktop game's binary.");
  return JSON.parse(execFileSync(binary, ["--headless", ...flags], { encoding: "utf8" }));
}

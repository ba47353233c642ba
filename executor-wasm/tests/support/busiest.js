// The ticks in which each game's autopilot has most on screen. The desktop's benchmark plays the same.

import { readFileSync } from "node:fs";

/** @typedef {{ game: string, seed: number, from: number, to: number }} Stretch */

/** @type {Stretch[]} */
export const BUSIEST = JSON.parse(readFileSync(new URL("../../../game/benches/busiest.json", import.meta.url), "utf8"));

/** Ticks that are drawn before the stretch, so that it finds everything in its place. */
const RUN_UP = 120;

/** @param {Stretch} stretch */
export const queryOf = ({ game, seed }) => `?game=${game}&autopilot&seed=${seed}`;

/**
 * Plays up to a little before the stretch as fast as it can, with nothing drawn, and leaves the clock held. The page
 * needs the clock and the meter.
 * @param {import("./tab.js").Tab} tab
 * @param {Stretch} stretch
 */
export async function hurryTo(tab, { from }) {
  await tab.frame.evaluate(async (wanted) => {
    window.clock.rate = 0;
    window.blind = true;
    const state = () => /** @type {State} */ (JSON.parse(window.render_game_to_text?.() ?? ""));
    while (state().tick < wanted) {
      if (state().phase === "over") throw new Error("busiest.json is out of date");
      window.clock.advance(250);
      await new Promise(requestAnimationFrame);
    }
    window.blind = false;
  }, from - RUN_UP);
}

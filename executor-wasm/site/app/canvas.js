// The game's canvas, and its keyboard focus.

import { isShowingMessage, noWebGl } from "./curtain.js";
import { linkWhenDrawn } from "./programs.js";
import { rebuildGraphics } from "./suspend.js";

/** @type {WebGLContextAttributes} */
const ATTRIBUTES = { alpha: false, antialias: false, depth: false, powerPreference: "high-performance" };

/** @type {HTMLCanvasElement | undefined} */
let current;
/** One that was made ahead, with its context. @type {HTMLCanvasElement | undefined} */
let spare;

/** A first context takes long, so it is made while the game is on its way. Says whether there is one. */
export function prepareCanvas() {
  const canvas = Object.assign(document.createElement("canvas"), { id: "arcade", tabIndex: 0 });
  canvas.setAttribute("role", "application");
  canvas.setAttribute("aria-label", "Night Arcade");
  canvas.addEventListener("webglcontextlost", () => {
    if (canvas === current) rebuildGraphics();
    else if (canvas === spare) spare = undefined;
  });
  spare = canvas;
  // The first call settles the attributes. The engine's own would ask for costly multisampling.
  const context = canvas.getContext("webgl2", ATTRIBUTES);
  if (context) linkWhenDrawn(context);
  else noWebGl();
  return context !== null;
}

export function newCanvas() {
  if (!spare) prepareCanvas();
  current?.remove();
  current = /** @type {HTMLCanvasElement} */ (spare);
  spare = undefined;
  document.body.append(current);
  return current;
}

export function focusCanvas() {
  if (!isShowingMessage()) current?.focus({ preventScroll: true });
}

// The engine moves the canvas to the end of the body, and a moved element loses the focus.
new MutationObserver(focusCanvas).observe(document.body, { childList: true });
// A frame that its host focuses would otherwise leave the keys with the body.
addEventListener("focus", focusCanvas);
// So would a tap beside the canvas, by a notch.
addEventListener("mousedown", (event) => {
  if (event.target !== document.body) return;
  event.preventDefault();
  focusCanvas();
});

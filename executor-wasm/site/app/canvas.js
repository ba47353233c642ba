// The game's canvas, and its keyboard focus.

import { isShowingMessage, noWebGl } from "./curtain.js";
import { rebuildGraphics } from "./suspend.js";

/** @type {WebGLContextAttributes} */
const ATTRIBUTES = { alpha: false, antialias: false, depth: false, powerPreference: "high-performance" };

/** @type {HTMLCanvasElement | undefined} */
let current;

export function hasWebGl2() {
  return document.createElement("canvas").getContext("webgl2", ATTRIBUTES) !== null;
}

export function newCanvas() {
  const canvas = Object.assign(document.createElement("canvas"), { id: "arcade", tabIndex: 0 });
  canvas.setAttribute("role", "application");
  canvas.setAttribute("aria-label", "Night Arcade");
  // The first call settles the attributes. The engine's own would ask for costly multisampling.
  if (!canvas.getContext("webgl2", ATTRIBUTES)) noWebGl();
  canvas.addEventListener("webglcontextlost", () => {
    if (canvas === current) rebuildGraphics();
  });
  current?.remove();
  current = canvas;
  document.body.append(canvas);
  return canvas;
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

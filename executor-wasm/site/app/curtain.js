// The screen in front of the game: progress while it loads, and a message if it stops.

import { link } from "./address.js";
import { element } from "./dom.js";

const curtain = element("curtain", HTMLElement);
const progress = element("progress", HTMLProgressElement);
const status = element("status", HTMLElement);
const message = element("message", HTMLElement);
const action = element("action", HTMLButtonElement);

/**
 * @param {number} received
 * @param {number} total
 */
export function showProgress(received, total) {
  progress.max = total;
  progress.value = received;
  status.textContent = received < total ? `Loading… ${Math.floor((100 * received) / total)}%` : "Starting…";
}

export function showWaiting() {
  status.textContent = "No connection. Trying again…";
  if (!link() || isShowingMessage()) return;
  // The launcher may be on this device already, or come sooner.
  action.hidden = false;
  action.textContent = "Open the arcade";
  action.onclick = openArcade;
}

function openArcade() {
  location.assign(location.pathname);
}

window.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !curtain.hidden && action.onclick === openArcade) openArcade();
});

export function lift() {
  if (message.hidden) curtain.hidden = true;
}

export function isShowingMessage() {
  return !message.hidden;
}

export function noWebGl() {
  stop("Night Arcade needs WebGL 2. Turn on graphics acceleration in this browser's settings, or try another browser.");
}

export function crashed() {
  stop("Night Arcade has stopped because of a fault in the game. The browser's console has the details.");
}

/** @param {unknown} error */
export function cannotStart(error) {
  stop(`Night Arcade cannot start in this browser. ${error}`);
}

/**
 * The game's own complaint. If the link caused it, a reload would only repeat it.
 * @param {string} text
 */
export function refused(text) {
  if (link()) stop(text, "Open the arcade", openArcade);
  else stop(text);
}

/** @param {string} text */
function stop(text, label = "Try again", act = () => location.reload()) {
  // The first failure is the cause of any that follow.
  if (isShowingMessage()) return;
  progress.hidden = status.hidden = true;
  curtain.hidden = message.hidden = action.hidden = false;
  message.textContent = text;
  action.textContent = label;
  action.onclick = act;
  action.focus();
}

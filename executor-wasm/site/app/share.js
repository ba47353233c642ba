// Hands a link or a code to the player, by the best means that the browser allows.

import { focusCanvas } from "./canvas.js";
import { element } from "./dom.js";

const TOAST_MS = 2500;

const toast = element("toast", HTMLElement);
const dialog = element("share", HTMLDialogElement);
const field = element("link", HTMLInputElement);
let toastTimer = 0;

element("done", HTMLButtonElement).addEventListener("click", () => dialog.close());
dialog.addEventListener("close", focusCanvas);

/** A host such as itch.io shows the game in a frame, from an address that changes with each upload. */
export function publicAddress() {
  const named = document.querySelector("link[rel=canonical]")?.getAttribute("href");
  return named ?? (window.top === window ? location.origin + location.pathname : undefined);
}

/** A frame may have the method, and still be forbidden to use it. */
export function hasShareSheet() {
  return navigator.canShare?.({ text: document.title }) ?? false;
}

/**
 * For a result.
 * @param {string} query
 * @param {string} text
 */
export async function share(query, text) {
  const url = Object.assign(new URL(publicAddress() ?? location.href), { search: query, hash: "" }).href;
  if ((await offer(text, url)) || !(await copy(url))) return;
  toast.textContent = "Link copied";
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => (toast.textContent = ""), TOAST_MS);
}

/**
 * For a level.
 * @param {string} text
 * @param {string} [url]
 */
export async function send(text, url) {
  if (!(await offer(text, url))) show(url ?? text);
}

/**
 * Says whether the browser has allowed it. If not, the player is shown the text.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    show(text);
    return false;
  }
}

/**
 * @param {string} text
 * @param {string} [url]
 */
async function offer(text, url) {
  try {
    await navigator.share({ title: document.title, text, url });
    return true;
  } catch (error) {
    // The player closed the share sheet, or has it open already.
    return error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name);
  }
}

/** @param {string} text */
function show(text) {
  field.value = text;
  if (!dialog.open) dialog.showModal();
  field.select();
}

// Hands a link to the player, by the best means that the browser allows.

import { focusCanvas } from "./canvas.js";
import { element } from "./dom.js";

const TOAST_MS = 2500;

const toast = element("toast", HTMLElement);
const dialog = element("share", HTMLDialogElement);
const field = element("link", HTMLInputElement);
let toastTimer = 0;

element("done", HTMLButtonElement).addEventListener("click", () => dialog.close());
dialog.addEventListener("close", focusCanvas);

/**
 * @param {string} query
 * @param {string} text
 */
export async function share(query, text) {
  // A host such as itch.io shows the game from an address that changes with each upload.
  const home = document.querySelector("link[rel=canonical]")?.getAttribute("href") ?? location.href;
  const url = Object.assign(new URL(home), { search: query, hash: "" }).href;
  if ((await offer(url, text)) || (await copy(url))) return;
  field.value = url;
  if (!dialog.open) dialog.showModal();
  field.select();
}

/**
 * @param {string} url
 * @param {string} text
 */
async function offer(url, text) {
  try {
    await navigator.share({ title: document.title, text, url });
    return true;
  } catch (error) {
    // The player closed the share sheet, or has it open already.
    return error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name);
  }
}

/** @param {string} url */
async function copy(url) {
  try {
    await navigator.clipboard.writeText(url);
  } catch {
    return false;
  }
  toast.textContent = "Link copied";
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => (toast.textContent = ""), TOAST_MS);
  return true;
}

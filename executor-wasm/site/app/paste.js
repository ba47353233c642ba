// Gets a code from the player: from the clipboard, or from a field where the browser keeps that to itself.

import { focusCanvas } from "./canvas.js";
import { element } from "./dom.js";

const dialog = element("paste", HTMLDialogElement);
const field = element("code", HTMLInputElement);
/** @type {string | undefined} */
let pasted;

function finish() {
  pasted = field.value || undefined;
  dialog.close();
}

// A sandboxed frame may submit no form.
element("open", HTMLButtonElement).addEventListener("click", finish);
element("cancel", HTMLButtonElement).addEventListener("click", () => dialog.close());
field.addEventListener("keydown", (event) => event.key === "Enter" && finish());
field.addEventListener("input", (event) => {
  if (event instanceof InputEvent && event.inputType === "insertFromPaste") finish();
});
dialog.addEventListener("close", focusCanvas);

export async function askForPaste() {
  pasted = (await navigator.clipboard?.readText().catch(() => "")) || undefined;
  if (pasted || dialog.open) return;
  field.value = "";
  dialog.showModal();
}

/** @param {number} mostLetters Of a longer text, only enough is handed over to refuse it. */
export function takePasted(mostLetters) {
  const text = pasted?.slice(0, mostLetters + 1);
  pasted = undefined;
  return text;
}

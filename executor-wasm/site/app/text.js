// Lays a real field over each text that can be typed. A phone opens its keyboard only for one of those that is tapped.

import { focusCanvas } from "./canvas.js";
import { element } from "./dom.js";

/**
 * In CSS pixels, from the canvas's top left.
 * @typedef {{label: string, text: string, most: number, x: number, y: number, width: number, height: number}} Field
 */

const holder = element("fields", HTMLDivElement);
/** @type {HTMLInputElement[]} */
const inputs = [];
/** The latest text of each field that has changed, by its index. @type {Map<number, string>} */
const typed = new Map();

/** @param {number} index */
function addInput(index) {
  const input = Object.assign(document.createElement("input"), { autocomplete: "off", enterKeyHint: "done" });
  input.addEventListener("focus", () => input.select());
  input.addEventListener("input", () => typed.set(index, input.value));
  input.addEventListener("keydown", (event) => {
    if (["Enter", "Escape"].includes(event.key) && !event.isComposing) focusCanvas();
  });
  inputs.push(input);
  holder.append(input);
  return input;
}

/** @param {string} json A list of `Field`. */
export function showTextFields(json) {
  /** @type {Field[]} */
  const fields = JSON.parse(json);
  const canvas = element("arcade", HTMLCanvasElement).getBoundingClientRect();
  for (const input of inputs.splice(fields.length)) {
    if (input === document.activeElement) focusCanvas();
    input.remove();
  }
  fields.forEach(({ label, text, most, x, y, width, height }, index) => {
    const input = inputs[index] ?? addInput(index);
    Object.assign(input, { ariaLabel: label, maxLength: most });
    if (input !== document.activeElement) input.value = text;
    input.style.left = `${canvas.left + x}px`;
    input.style.top = `${canvas.top + y}px`;
    input.style.width = `${width}px`;
    input.style.height = `${height}px`;
  });
}

/** @param {number} index */
export function editText(index) {
  inputs[index]?.focus();
}

/** @param {number} index */
export function takeText(index) {
  const text = typed.get(index);
  typed.delete(index);
  return text;
}

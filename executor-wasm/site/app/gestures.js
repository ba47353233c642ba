/** Stops the menus and zooming that the page's CSS cannot. */
export function forbidBrowserGestures() {
  addEventListener("contextmenu", (event) => {
    // The share link is copied through this menu.
    if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
  });
  // Safari pinches whatever the viewport says.
  addEventListener("gesturestart", (event) => event.preventDefault());
}

/** The canvas cancels every key and wheel event that reaches it, so the browser's own must not. */
export function keepBrowserKeys() {
  const isChord = (/** @type {KeyboardEvent | WheelEvent} */ event) => event.ctrlKey || event.metaKey || event.altKey;
  const isModifier = (/** @type {KeyboardEvent} */ event) => ["Control", "Meta", "Alt"].includes(event.key);
  const isUndo = (/** @type {KeyboardEvent} */ event) => /^[zy]$/i.test(event.key) && !event.altKey;
  const isBrowsers = (/** @type {KeyboardEvent} */ event) =>
    (isChord(event) && !isModifier(event) && !isUndo(event)) || /^(F\d+|Tab)$/.test(event.key);
  window.addEventListener("keydown", (event) => isBrowsers(event) && event.stopPropagation(), { capture: true });
  window.addEventListener("wheel", (event) => isChord(event) && event.stopPropagation(), { capture: true });
}

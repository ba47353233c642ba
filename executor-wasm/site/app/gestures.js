/** Stops the menus and zooming that the page's CSS cannot. */
export function forbidBrowserGestures() {
  addEventListener("contextmenu", (event) => {
    // The share link is copied through this menu.
    if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
  });
  // Safari pinches whatever the viewport says, and a trackpad's pinch comes as a wheel with Ctrl.
  addEventListener("gesturestart", (event) => event.preventDefault());
  window.addEventListener("wheel", (event) => event.ctrlKey && event.preventDefault(), { passive: false });
}

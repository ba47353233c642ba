// Gives the engine new graphics after a lost WebGL context.
//
// The window library turns a trip through the back-forward cache into a suspend and a resume, on which the engine
// drops its graphics and builds new ones. So the page acts out such a trip.

/** Time for the browser to restart its graphics process. */
const SETTLE_MS = 250;

let suspended = false;

export function rebuildGraphics() {
  dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true }));
  resumeWhenVisible();
}

function resumeWhenVisible() {
  setTimeout(() => {
    // A hidden tab's context is the first that a phone takes back.
    if (document.hidden) document.addEventListener("visibilitychange", resumeWhenVisible, { once: true });
    else dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
  }, SETTLE_MS);
}

/**
 * A real trip may overlap an acted one, and the engine panics at two suspends or two resumes in a row.
 * @param {PageTransitionEvent} event
 */
function dropRepeat(event) {
  if (!event.persisted) return;
  const hiding = event.type === "pagehide";
  if (hiding === suspended) event.stopImmediatePropagation();
  suspended = hiding;
}

// Added before the game starts, so these hear each event first.
addEventListener("pagehide", dropRepeat);
addEventListener("pageshow", dropRepeat);

// A suspend also closes the engine's own audio context, which may still be waiting for a gesture to start it.
addEventListener("unhandledrejection", (event) => {
  if (event.reason?.name === "InvalidStateError" && /resume/.test(event.reason.message)) event.preventDefault();
});

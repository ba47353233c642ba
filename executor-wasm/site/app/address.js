// The address follows the screen, so that Back, Forward and a reload go where a player expects.

let hasMoved = false;
addEventListener("popstate", () => (hasMoved = true));

/** Whether Back or Forward has changed the address since the last call. */
export function takeMove() {
  const moved = hasMoved;
  hasMoved = false;
  return moved;
}

/**
 * @param {string} search
 * @param {boolean} isNewPage Back will return to the present address.
 */
export function setAddress(search, isNewPage) {
  const url = Object.assign(new URL(location.href), { search });
  try {
    history[isNewPage ? "pushState" : "replaceState"](null, "", url);
  } catch {
    // A sandboxed frame has no history of its own.
  }
}

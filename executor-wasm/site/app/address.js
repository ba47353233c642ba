// The address follows the screen, so that Back, Forward and a reload go where a player expects.
//
// A page such as Settings has no address. It gets an entry in the history all the same, so that Back closes it.

const COVER = "cover";

let hasMoved = false;
let hasGoneBack = false;
let isCovered = false;
/** The entry that is current, as of the latest change. */
let shown = { link: link(), state: history.state };

// A link that is pasted into an open tab changes only the fragment, and comes here too.
addEventListener("popstate", () => {
  const hasLeftCover = shown.state === COVER && link() === shown.link;
  if (hasLeftCover && isCovered) hasGoneBack = true;
  // The page was closed by its own button, so this entry would look the same as the one that was left.
  else if (hasLeftCover) history.back();
  else hasMoved ||= link() !== shown.link;
  shown = { link: link(), state: history.state };
});

/** The part of the address that says what to open. */
export function link() {
  return location.search + location.hash;
}

/** Whether Back or Forward has changed the address since the last call. */
export function takeMove() {
  const moved = hasMoved;
  hasMoved = false;
  return moved;
}

/** Whether Back has asked to close the covering page since the last call. */
export function takeBack() {
  const back = hasGoneBack;
  hasGoneBack = false;
  return back;
}

/** @param {boolean} covered Whether a page is up that Back should close. */
export function setCovered(covered) {
  isCovered = covered;
  if (covered && shown.state !== COVER && !hasGoneBack) write("pushState", COVER, location.search, location.hash);
}

/**
 * @param {string} search
 * @param {string} code Of a level that was sent, or empty.
 * @param {boolean} isNewPage Back will return to the present address.
 */
export function setAddress(search, code, isNewPage) {
  // A cover's entry already stands after that of the present address.
  write(isNewPage && shown.state !== COVER ? "pushState" : "replaceState", null, search, code);
}

/**
 * @param {"pushState" | "replaceState"} how
 * @param {string | null} state
 * @param {string} search
 * @param {string} hash
 */
function write(how, state, search, hash) {
  try {
    history[how](state, "", Object.assign(new URL(location.href), { search, hash }));
  } catch {
    // A sandboxed frame has no history of its own.
  }
  shown = { link: link(), state };
}

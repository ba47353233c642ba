// Keeps a player's progress safe: in storage that the browser does not clear by itself, and in a file.

/** Time for the browser to start a download. */
const DOWNLOAD_MS = 60_000;

let hasAsked = false;
/** @type {Uint8Array | undefined} */
let chosen;

/** Firefox puts the question to the player, so it is asked only once there is something to keep. */
export function keepStorage() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

/**
 * @param {string} name
 * @param {string} text
 */
export function giveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** Safari forgets a picker that nothing refers to. */
const picker = Object.assign(document.createElement("input"), { type: "file" });

/** @param {number} mostBytes Only enough of a larger file is read to refuse it. */
export function askForFile(mostBytes) {
  picker.value = "";
  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (file) chosen = new Uint8Array(await file.slice(0, mostBytes + 1).arrayBuffer());
  };
  picker.click();
}

export function takeFile() {
  const file = chosen;
  chosen = undefined;
  return file;
}

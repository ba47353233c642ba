// Moves a tab to the site's new build, when the files of its own have left the server.

const OWN_BUILD = new URL(".", import.meta.url).pathname.split("/").at(-2) ?? "";

let isOutdated = false;

/** A file was not found. That is an update if the site's page now names another build. */
export async function lookForUpdate() {
  const page = await fetch(new URL("../index.html", import.meta.url), { cache: "no-store" });
  const build = (await page.text()).match(/(v-\w+)\/main\.js/)?.[1];
  isOutdated = build !== undefined && build !== OWN_BUILD;
}

/** Call it only outside play. The run is stored by then, and the address names the screen to come back to. */
export function followUpdate() {
  if (isOutdated) location.reload();
  isOutdated = false;
}

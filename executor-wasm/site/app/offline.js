// Has the service worker keep the whole site, and tries until it has.

const RETRY_MS = 15_000;

/** It downloads the whole site, so it must not compete with what is needed now. */
export async function keepForOffline() {
  try {
    const { installing } = await navigator.serviceWorker.register("sw.js");
    installing?.addEventListener("statechange", () => {
      if (installing.state === "redundant") setTimeout(keepForOffline, RETRY_MS);
    });
  } catch (error) {
    // A TypeError is the network's. Sandboxed frames, plain HTTP and some private windows have no workers at all.
    if (error instanceof TypeError && navigator.serviceWorker) setTimeout(keepForOffline, RETRY_MS);
  }
}

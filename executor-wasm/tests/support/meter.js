/** Runs in the page, and counts what the game asks of WebGL in each frame. `window.meter()` returns the counts. */
export function installMeter() {
  /** @type {Reading["frames"]} */
  const frames = [];
  let counts = { draws: 0, links: 0 };
  let readyAt = NaN;

  /**
   * @param {string} method
   * @param {keyof typeof counts} counter
   */
  function count(method, counter) {
    const gl = /** @type {any} */ (WebGL2RenderingContext.prototype);
    gl[method] = new Proxy(gl[method], {
      apply(original, context, parameters) {
        counts[counter]++;
        if (counter === "draws" && window.blind) return undefined;
        return Reflect.apply(original, context, parameters);
      },
    });
  }
  for (const kind of ["Arrays", "ArraysInstanced", "Elements", "ElementsInstanced", "RangeElements"]) {
    count(`draw${kind}`, "draws");
  }
  count("linkProgram", "links");

  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...parameters) => {
    const result = await instantiateStreaming(...parameters);
    window.exports = result.instance.exports;
    return result;
  };

  // Wraps the game's own callback, so that the counts and the state belong to the same frame.
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const at = performance.now();
      callback(time);
      if (counts.draws === 0) return;
      if (document.getElementById("curtain")?.hidden) readyAt ||= performance.now();
      /** @type {State | null} */
      const state = JSON.parse(window.render_game_to_text?.() ?? "null");
      frames.push({ at, ...counts, tick: state?.tick ?? 0, playing: state?.phase === "playing" });
      counts = { draws: 0, links: 0 };
    });

  const memory = () => /** @type {WebAssembly.Memory | undefined} */ (window.exports?.memory)?.buffer.byteLength;
  window.meter = () => ({ frames, readyAt, memory: memory() ?? NaN });
}

/** Runs in the page. It notes each vibration, and the loudest sample that a running audio context has been given. */
export function watchOutputs() {
  window.outputs = { vibrations: [], loudest: 0 };
  navigator.vibrate = (pattern) => window.outputs.vibrations.push(pattern) > 0;
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (/** @type {number | undefined} */ when) {
    const samples = this.context.state === "running" ? this.buffer?.getChannelData(0) : undefined;
    samples?.forEach((sample) => (window.outputs.loudest = Math.max(window.outputs.loudest, sample)));
    start.call(this, when);
  };
}

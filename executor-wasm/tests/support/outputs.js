/** Runs in the page. It notes each vibration, and the loudest sample that has gone to the speakers. */
export function watchOutputs() {
  window.outputs = { vibrations: [], loudest: 0 };
  navigator.vibrate = (pattern) => window.outputs.vibrations.push(pattern) > 0;
  AudioNode.prototype.connect = new Proxy(AudioNode.prototype.connect, {
    apply(connect, /** @type {AudioNode} */ node, parameters) {
      if (node instanceof GainNode && parameters[0] instanceof AudioDestinationNode) {
        const analyser = new AnalyserNode(node.context, { fftSize: 32_768 });
        const samples = new Float32Array(analyser.fftSize);
        Reflect.apply(connect, node, [analyser]);
        setInterval(() => {
          analyser.getFloatTimeDomainData(samples);
          window.outputs.loudest = samples.reduce((loudest, one) => Math.max(loudest, one), window.outputs.loudest);
        }, 100);
      }
      return Reflect.apply(connect, node, parameters);
    },
  });
}

// Plays the game's sounds. Browsers allow none before the first gesture.

/** @type {AudioContext | undefined} */
let context;

export function wakeOnGestures() {
  const wake = () => {
    if (!window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
    context ??= new AudioContext();
    context.resume().catch(() => {});
  };
  // A touch counts as a gesture only when it ends.
  for (const type of ['pointerdown', 'pointerup', 'keydown']) addEventListener(type, wake, { capture: true });
}

/**
 * @param {Float32Array} samples
 * @param {number} sampleRate
 * @param {number} gain
 */
export function play(samples, sampleRate, gain) {
  // A sound started now would be heard late, when the context wakes.
  if (context?.state !== 'running') return;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.getChannelData(0).set(samples.map((sample) => sample * gain));
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
}

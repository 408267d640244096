// Plays the game's sounds. Browsers allow none before the first gesture.

/** After this many milliseconds of silence the output is let go, since it keeps a device awake. */
const IDLE = 15_000;

/** @type {AudioContext | undefined} */
let context;
/** @type {number | undefined} */
let idleTimer;
let isMuted = false;

function wake() {
  if (isMuted || !window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  if (!context || context.state === 'closed') context = new AudioContext();
  context.resume().catch(() => {});
  clearTimeout(idleTimer);
  idleTimer = window.setTimeout(sleep, IDLE);
}

const sleep = () => context?.suspend().catch(() => {});

export function wakeOnGestures() {
  // A touch counts as a gesture only when it ends.
  for (const type of ['pointerdown', 'pointerup', 'keydown']) addEventListener(type, wake, { capture: true });
}

/** @param {boolean} muted */
export function setMuted(muted) {
  isMuted = muted;
  if (muted) sleep();
}

/**
 * @param {Float32Array} samples
 * @param {number} sampleRate
 * @param {number} gain
 */
export function play(samples, sampleRate, gain) {
  wake();
  // A sound started now would be heard late, when the context wakes.
  if (context?.state !== 'running') return;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.getChannelData(0).set(samples.map((sample) => sample * gain));
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
}

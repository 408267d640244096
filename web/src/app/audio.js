// Plays the game's sounds. Browsers allow none before the first gesture.

/** After this many milliseconds of silence the output is let go, since it keeps a device awake. */
const IDLE = 15_000;

/** @type {AudioContext | undefined} */
let context;
/** @type {number | undefined} */
let idleTimer;
let isMuted = false;
/**
 * The loop that is wanted. It has a `buffer` once it is rendered, and a `fader` once it plays.
 * @type {{ piece: string, gain: number, buffer?: AudioBuffer, fader?: GainNode } | undefined}
 */
let music;
/** In seconds: a fade covers two thirds of its way in this time. */
const FADE = 0.4;

function wake() {
  if (isMuted || !window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  if (!context || context.state === 'closed') context = new AudioContext();
  context.resume().catch(() => {});
  startMusic();
  clearTimeout(idleTimer);
  idleTimer = window.setTimeout(sleep, IDLE);
}

function sleep() {
  if (!music || isMuted || document.hidden) context?.suspend().catch(() => {});
}

function onGesture() {
  // After a call or an alarm, iOS may never resume the context that it interrupted.
  if (context && String(context.state) === 'interrupted') {
    context.close().catch(() => {});
    context = undefined;
    if (music) music.fader = undefined;
  }
  wake();
}

export function wakeOnGestures() {
  // A touch counts as a gesture only when it ends.
  for (const type of ['pointerdown', 'pointerup', 'touchend', 'keydown']) addEventListener(type, onGesture, { capture: true });
  // A hidden page gets no frames, so the game cannot stop the music itself.
  document.addEventListener('visibilitychange', () => (document.hidden ? sleep() : music && wake()));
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

function startMusic() {
  if (!context || !music?.buffer || music.fader) return;
  const source = new AudioBufferSourceNode(context, { buffer: music.buffer, loop: true });
  const fader = (music.fader = new GainNode(context, { gain: 0 }));
  source.connect(fader).connect(context.destination);
  source.start();
  fader.gain.setTargetAtTime(music.gain, context.currentTime, FADE);
  fader.addEventListener('ended', () => source.stop(fader.context.currentTime + 6 * FADE));
}

/**
 * @param {string | undefined} piece its tones as JSON, or nothing for silence
 * @param {number} sampleRate
 * @param {number} gain
 */
export function playMusic(piece, sampleRate, gain) {
  const isSame = music?.piece === piece;
  music?.fader?.gain.setTargetAtTime(isSame ? gain : 0, music.fader.context.currentTime, FADE);
  if (music && isSame) return void (music.gain = gain);
  music?.fader?.dispatchEvent(new Event('ended'));
  const wanted = (music = piece ? { piece, gain } : undefined);
  if (!document.hidden) wake();
  if (!wanted) return;
  const worker = new Worker(new URL('synthesiser.js', import.meta.url));
  worker.postMessage({ piece, sampleRate });
  worker.onmessage = ({ data: samples }) => {
    worker.terminate();
    if (music !== wanted) return;
    music.buffer = new AudioBuffer({ length: samples.length, sampleRate });
    music.buffer.copyToChannel(samples, 0);
    startMusic();
  };
}

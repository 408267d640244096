// Wakes the resting game on time, and keeps the screen awake while the player only watches.

import * as game from './linkslide.js';

/** A longer timeout would fire at once. */
const LONGEST = 2 ** 31 - 1;

/** @type {number | undefined} */
let timer;
let isWanted = false;
/** @type {Promise<WakeLockSentinel | void> | undefined} */
let lock;

/** @param {number | undefined} millis */
export function setAlarm(millis) {
  clearTimeout(timer);
  if (millis !== undefined) timer = window.setTimeout(() => game.wake(), Math.min(millis, LONGEST));
}

/** @param {boolean} isOn */
export function keepScreenOn(isOn) {
  isWanted = isOn;
  lock?.then((held) => held?.release());
  // A frame, or a phone that is saving its battery, may refuse.
  lock = isOn && !document.hidden ? navigator.wakeLock?.request('screen').catch(() => {}) : undefined;
}

// The browser ends the lock of a hidden page.
document.addEventListener('visibilitychange', () => keepScreenOn(isWanted));

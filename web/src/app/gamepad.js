// Tells the game of gamepads. A browser has no events for their buttons, so they are polled, but
// only while one is connected, and the game hears only of changes.

import * as game from './linkslide.js';

/** @type {boolean[]} whether each button is down on any pad */
let buttons = [];
let sticks = '';
let isPolling = false;

function poll() {
  // In any other mapping the numbers mean other things, and a pedal at rest would read as a held stick.
  const pads = navigator.getGamepads().filter((pad) => pad !== null).filter(({ mapping }) => mapping === 'standard');
  const now = Array.from({ length: 16 }, (_, index) => pads.some((pad) => pad.buttons[index]?.pressed));
  now.forEach((isDown, index) => isDown !== Boolean(buttons[index]) && game.padButton(index, isDown));
  buttons = now;
  const [leftX, leftY, rightX, rightY] = [0, 1, 2, 3].map((axis) => pads.reduce((sum, pad) => sum + (pad.axes[axis] ?? 0), 0));
  if (sticks !== (sticks = `${[leftX, leftY, rightX, rightY]}`)) game.padSticks(leftX, leftY, rightX, rightY);
  isPolling = pads.length > 0;
  if (isPolling) requestAnimationFrame(poll);
}

export function watchGamepads() {
  addEventListener('gamepadconnected', () => isPolling || poll());
  addEventListener('gamepaddisconnected', () => game.padGone());
  try {
    poll();
  } catch {
    // An old browser, or a frame that may not use gamepads.
  }
}

// A phone takes the graphics away from a page in the background. The engine cannot get them back,
// but a reload returns to the same screen.

import { canvas } from './canvas.js';
import * as cover from './cover.js';

/** It is in the tab's storage from a reload of ours until the game has run steadily again. */
const MARK = 'linkslide-reloaded';
/** In milliseconds. Graphics that are lost again sooner would only be lost once more. */
const STEADY = 20_000;

let isLost = false;

/** Without storage no loop could be noticed, so the player is left to reload. */
function mayReload() {
  try {
    const isFirst = !sessionStorage.getItem(MARK);
    sessionStorage.setItem(MARK, 'yes');
    return isFirst;
  } catch {
    return false;
  }
}

export function reloadWhenLost() {
  canvas.addEventListener('webglcontextlost', () => {
    isLost = true;
    cover.fail('graphicsLost');
    if (!mayReload()) return;
    const reload = () => document.hidden || location.reload();
    document.addEventListener('visibilitychange', reload);
    reload();
  }, { once: true });
}

/** The first frame is on the screen. */
export function noteDrawn() {
  setTimeout(() => {
    try {
      if (!isLost) sessionStorage.removeItem(MARK);
    } catch {
      // Then there is no mark.
    }
  }, STEADY);
}

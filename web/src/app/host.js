// What the game asks of the page, and what the page tells it. The other half of this bridge is
// `src/platform/web/page.rs`.

import * as audio from './audio.js';
import { canvas, inputAge } from './canvas.js';
import * as cover from './cover.js';
import * as files from './files.js';
import { watchGamepads } from './gamepad.js';
import { armButtons, perform, watchButtons } from './gestures.js';
import { follow, showRoute } from './history.js';
import * as game from './linkslide.js';
import { narrate, watchElements } from './narration.js';
import { watchPastes } from './pasting.js';
import * as photos from './photos.js';
import { putAway, shareable } from './sharing.js';
import * as storage from './storage.js';
import { hireWorker, startTask } from './tasks.js';
import { acceptDrops } from './uploads.js';
import { keepScreenOn, setAlarm } from './wake.js';

/** @returns {((json: string) => void) | undefined} a listener that tests may have installed */
const probe = () => Reflect.get(window, 'linkslideProbe');

const stillness = matchMedia('(prefers-reduced-motion: reduce)');
let shownPlace = '';

/** Safari alone reports a trackpad's pinch this way, with its scale since it began. */
function reportPinches() {
  let before = 1;
  canvas.addEventListener('gesturestart', () => (before = 1));
  canvas.addEventListener('gesturechange', (event) => {
    const scale = Number(Reflect.get(event, 'scale'));
    // On a touch screen the game follows the fingers itself.
    if (!navigator.maxTouchPoints) game.pinched(scale / before);
    before = scale;
  });
}

function listen() {
  follow();
  watchButtons();
  watchElements();
  watchGamepads();
  acceptDrops();
  reportPinches();
  audio.wakeOnGestures();
  watchPastes();
  if (storage.endsWithBrowser()) game.storageEndsWithBrowser();
  addEventListener('storage', () => game.storeChanged());
  addEventListener('pagehide', () => game.leaving());
  document.addEventListener('visibilitychange', () => (document.hidden ? game.leaving() : game.storeChanged()));
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function exportFile(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: name.endsWith('.csv') ? 'text/csv' : 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(URL.revokeObjectURL, 60_000, href);
  game.exported();
}

/** @param {() => void} onReady called once the first frame is on the screen */
export function connect(onReady) {
  const host = {
    ready() {
      cover.lift();
      canvas.focus();
      performance.mark('playable');
      listen();
      files.allowPictures();
      onReady();
      hireWorker();
    },
    /** @param {string} cause */
    crashed: (cause) => cover.fail('crash', cause),
    file: files.request,
    /** @type {typeof showRoute} */
    showRoute(code, place, isTitle) {
      // Back and a gamepad reach the game even under the dialog.
      if (shownPlace !== (shownPlace = place)) putAway();
      showRoute(code, place, isTitle);
    },
    shareable,
    setAlarm,
    keepScreenOn,
    armButtons,
    perform,
    startTask,
    exportFile,
    keepStorage: () => void storage.keep(game.storageNotKept),
    noteStorageAdvice: storage.noteAdvice,
    /** @param {string} name */
    load: (name) => (photos.isPhoto(name) ? photos : storage).load(name),
    /** @type {typeof storage.store} */
    store: (name, bytes) => (photos.isPhoto(name) ? photos.remove(name) : storage.store(name, bytes)),
    storePhoto: photos.store,
    /** @param {number} millis */
    vibrate: (millis) => void navigator.vibrate?.(millis),
    // A desktop's Chrome has the function, but nothing to shake.
    canVibrate: () => 'vibrate' in navigator && navigator.maxTouchPoints > 0,
    play: audio.play,
    playMusic: audio.playMusic,
    setMuted: audio.setMuted,
    narrate,
    locales: () => [...navigator.languages],
    prefersStillness: () => stillness.matches,
    today: () => Math.floor((Date.now() / 60_000 - new Date().getTimezoneOffset()) / (24 * 60)),
    now: Date.now,
    inputAge,
    isProbed: () => probe() !== undefined,
    /** @param {string} json */
    probe: (json) => void probe()?.(json),
  };
  Reflect.set(window, 'linkslideHost', host);
}

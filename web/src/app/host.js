// What the game asks of the page, and what the page tells it. The other half of this bridge is
// `src/game/platform/web/page.rs`.

import * as audio from './audio.js';
import { canvas } from './canvas.js';
import * as cover from './cover.js';
import * as files from './files.js';
import * as game from './linkslide.js';
import { load, store } from './storage.js';
import { acceptDrops, pick } from './uploads.js';

export function codeInAddress() {
  const text = location.hash.slice(1);
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** @param {string} code */
const addressOf = (code) => location.href.split('#')[0] + (code && `#${code}`);

/** @returns {((json: string) => void) | undefined} a listener that tests may have installed */
const probe = () => Reflect.get(window, 'linkslideProbe');

/** @param {() => void} onReady called once the first frame is on the screen */
export function connect(onReady) {
  const host = {
    ready() {
      cover.lift();
      canvas.focus();
      performance.mark('playable');
      addEventListener('hashchange', () => game.openCode(codeInAddress()));
      addEventListener('paste', (event) => game.pasted(event.clipboardData?.getData('text') || undefined));
      acceptDrops();
      audio.wakeOnGestures();
      onReady();
    },
    /** @param {string} cause */
    crashed: (cause) => cover.fail('crash', cause),
    file: files.request,
    /** @param {string} code */
    showCode: (code) => history.replaceState(null, '', addressOf(code)),
    /** @param {string} code */
    addressOf,
    /** @param {string} text */
    copy(text) {
      // Inside a promise, because a page that is not secure has no clipboard at all.
      const writing = Promise.resolve().then(() => navigator.clipboard.writeText(text));
      writing.then(() => game.copied(true), () => game.copied(false));
    },
    paste() {
      const reading = Promise.resolve().then(() => navigator.clipboard.readText());
      reading.then((text) => game.pasted(text || undefined), () => game.pasted());
    },
    pick,
    load,
    store,
    play: audio.play,
    locale: () => navigator.language,
    today: () => Math.floor((Date.now() / 60_000 - new Date().getTimezoneOffset()) / (24 * 60)),
    isProbed: () => probe() !== undefined,
    /** @param {string} json */
    probe: (json) => void probe()?.(json),
  };
  Reflect.set(window, 'linkslideHost', host);
}

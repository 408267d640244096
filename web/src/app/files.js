// Files that the game can start without. It asks for each, and is told when one has come.

import { download } from './download.js';
import * as game from './linkslide.js';

/** In milliseconds. Until then a file that failed counts as missing, and the game shows a stand-in. */
const RETRY_DELAY = 3000;

/** @type {Map<string, number>} */
const retryAt = new Map();
/** @type {Map<string, Uint8Array>} */
const arrived = new Map();
/** @type {Set<string>} */
const underWay = new Set();

/** Decoding a picture would hold up the first frame, so none is fetched until that is on the screen. */
export let allowPictures = () => {};
/** @type {Promise<void>} */
const picturesAllowed = new Promise((resolve) => (allowPictures = resolve));

/** @param {string} file */
export async function preload(file) {
  arrived.set(file, await download(file));
}

/**
 * Throws if the file has just failed to come.
 * @param {string} file
 * @returns {Uint8Array | undefined} its bytes, or nothing while they are being fetched
 */
export function request(file) {
  if (performance.now() < (retryAt.get(file) ?? 0)) throw new Error(`${file} could not be fetched`);
  if (!arrived.has(file) && !underWay.has(file)) {
    underWay.add(file);
    const allowed = file.startsWith('pictures/') ? picturesAllowed : Promise.resolve();
    const fetching = allowed.then(() => preload(file)).catch(() => retryAt.set(file, performance.now() + RETRY_DELAY));
    fetching.then(() => underWay.delete(file)).then(game.fetched);
  }
  return arrived.get(file);
}

/** Lets a new service worker see, and so store, what was fetched before it began. */
export function fetchAgain() {
  for (const file of arrived.keys()) download(file).catch(() => {});
}

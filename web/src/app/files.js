// Files that the game can start without. It asks for each, and is told when one has come.

import { download } from './download.js';
import * as game from './linkslide.js';

/** @type {Map<string, Uint8Array>} */
const arrived = new Map();
/** @type {Set<string>} */
const underWay = new Set();

/** @param {string} file */
export async function preload(file) {
  arrived.set(file, await download(file));
}

/**
 * @param {string} file
 * @returns {Uint8Array | undefined} its bytes, or nothing while they are being fetched
 */
export function request(file) {
  if (!arrived.has(file) && !underWay.has(file)) {
    underWay.add(file);
    // After a failure the game shows a stand-in, and its next request tries again.
    preload(file).then(game.fileArrived, () => {}).finally(() => underWay.delete(file));
  }
  return arrived.get(file);
}

/** Lets a new service worker see, and so store, what was fetched before it began. */
export function fetchAgain() {
  for (const file of arrived.keys()) download(file).catch(() => {});
}

// Downloads the game and starts it.

import { firstFiles, wasmBytes } from './build.js';
import { claimInput, fillViewport, textureLimit } from './canvas.js';
import * as cover from './cover.js';
import { compile } from './download.js';
import { fetchAgain, preload } from './files.js';
import { noteDrawn, reloadWhenLost } from './graphics.js';
import { entry } from './history.js';
import { connect } from './host.js';
import init, { start } from './linkslide.js';
import * as photos from './photos.js';

/** How long the start waits for the photos, in milliseconds. Safari's IndexedDB sometimes never answers. */
const PHOTO_PATIENCE = 3000;

/** A browser that refuses this still plays, only not offline. */
function keepForOffline() {
  const nameBuild = () => navigator.serviceWorker?.controller?.postMessage(import.meta.url);
  navigator.serviceWorker?.addEventListener('controllerchange', fetchAgain);
  navigator.serviceWorker?.addEventListener('controllerchange', cover.pageText.load);
  navigator.serviceWorker?.addEventListener('controllerchange', nameBuild);
  nameBuild();
  navigator.serviceWorker?.register('service-worker.js').catch(() => {});
}

/** So that the first frame is not in English. If they fail to come, the game asks again and says so. */
function preloadLanguage() {
  const id = cover.pageText.language;
  if (id === 'english') return;
  return Promise.allSettled([`text/${id}.ftl`, `fonts/${id}-400.ttf`, `fonts/${id}-700.ttf`].map(preload));
}

async function main() {
  cover.pageText.loaded.then(() => cover.greet(entry()[0]));
  const downloads = Promise.all([
    compile('linkslide_bg.wasm', wasmBytes, cover.showProgress),
    ...firstFiles.map(preload),
    preloadLanguage(),
    // Without IndexedDB the game still plays, and says so when a photo cannot be kept.
    Promise.race([photos.preload().catch(() => {}), new Promise((resolve) => setTimeout(resolve, PHOTO_PATIENCE))]),
  ]);
  downloads.catch(() => {});
  // A browser's first WebGL takes a while, so the downloads are under way by then.
  const limit = textureLimit();
  if (!limit) return cover.fail('noWebGl');
  let wasm;
  try {
    [wasm] = await downloads;
  } catch (error) {
    return cover.fail('download', error);
  }
  try {
    await init({ module_or_path: await wasm.module });
  } catch (error) {
    return cover.fail('noWasm', error);
  }

  // Errors of browser extensions are no crash of the game's.
  addEventListener('error', ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) cover.fail('crash', error);
  });
  reloadWhenLost();
  fillViewport(limit);
  claimInput();
  connect(() => {
    noteDrawn();
    keepForOffline();
  });
  start(...entry());
}

main().catch((error) => cover.fail('crash', error));

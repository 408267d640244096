// Passes the game's searches to a Web Worker, and their reports back.

import * as game from './linkslide.js';

/** @type {Worker | undefined} */
let worker;
/** @type {Set<number>} */
const underWay = new Set();

/** The game goes on without the answers, and its next search tries a new worker. */
function giveUp() {
  worker?.terminate();
  worker = undefined;
  for (const id of underWay) game.reported(id, undefined, true);
  underWay.clear();
}

export function hireWorker() {
  if (worker) return worker;
  worker = new Worker(new URL('searcher/main.js', import.meta.url), { type: 'module' });
  worker.onerror = giveUp;
  worker.onmessage = ({ data: { id, report, hasStopped } }) => {
    if (!underWay.has(id) || game.reported(id, report, hasStopped)) return;
    underWay.delete(id);
    worker?.postMessage({ id });
  };
  return worker;
}

/**
 * @param {number} id
 * @param {string} task in JSON
 * @param {number} budget in milliseconds
 */
export function startTask(id, task, budget) {
  underWay.add(id);
  hireWorker().postMessage({ id, task, budget });
}

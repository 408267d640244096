// Passes the game's searches to a Web Worker, and their reports back.

import * as game from './linkslide.js';

/** In milliseconds. A worker with work reports many times a second, so one this silent has hung. */
const LONGEST_SILENCE = 3000;

/** @type {Worker | undefined} */
let worker;
/** @type {Set<number>} */
const underWay = new Set();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let watchdog;
/** The workers that have hung since one last finished a task. */
let hangs = 0;
/** After a hang the game waits for nothing, until the worker's replacement says that it is ready. */
let isTrusted = true;

/** The game goes on without the answers. */
function dismissWorker() {
  worker?.terminate();
  worker = undefined;
  for (const id of underWay) game.reported(id, undefined, true);
  underWay.clear();
  watch();
}

function replaceOnce() {
  dismissWorker();
  isTrusted = false;
  if (++hangs === 1) hireWorker();
}

/** Gives the worker its time anew, if it has work. */
function watch() {
  clearTimeout(watchdog);
  watchdog = underWay.size > 0 ? setTimeout(replaceOnce, LONGEST_SILENCE) : undefined;
}

export function hireWorker() {
  if (worker) return worker;
  worker = new Worker(new URL('searcher/main.js', import.meta.url), { type: 'module' });
  // A failure keeps nobody waiting, so the next search may try a new worker.
  worker.onerror = () => {
    dismissWorker();
    isTrusted = true;
  };
  worker.onmessage = ({ data: { id, report, hasStopped } }) => {
    isTrusted = true;
    if (hasStopped) hangs = 0;
    if (underWay.has(id) && !game.reported(id, report, hasStopped)) {
      underWay.delete(id);
      worker?.postMessage({ id });
    }
    watch();
  };
  return worker;
}

/**
 * @param {number} id
 * @param {string} task in JSON
 * @param {number} budget in milliseconds
 */
export function startTask(id, task, budget) {
  if (!isTrusted) return queueMicrotask(() => game.reported(id, undefined, true));
  underWay.add(id);
  hireWorker().postMessage({ id, task, budget });
  if (watchdog === undefined) watch();
}

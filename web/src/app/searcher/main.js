// The Web Worker that searches. A message with a task begins it, and one without stops it.

import init, { Work } from './linkslide.js';

/** In milliseconds. Between reports, messages and other tasks get their turn. */
const REPORT_INTERVAL = 25;

const ready = init();
// An empty message says that it can work. A failure is reported by the first task.
ready.then(() => self.postMessage({}), () => {});
/** @type {Set<number>} */
const wanted = new Set();

/** Unlike a timer, a message comes without delay. */
const nextTurn = () => new Promise((resolve) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => resolve(port1.close());
  port2.postMessage(0);
});

/**
 * @param {number} id
 * @param {string} task
 * @param {number} end when its time is up
 */
async function run(id, task, end) {
  await ready;
  const work = new Work(task);
  while (wanted.has(id)) {
    const pause = performance.now() + REPORT_INTERVAL;
    let goesOn = work.step();
    while (goesOn && performance.now() < pause) goesOn = work.step();
    const hasStopped = !goesOn || performance.now() >= end;
    self.postMessage({ id, report: work.report(), hasStopped });
    if (hasStopped) wanted.delete(id);
    await nextTurn();
  }
  work.free();
}

self.onmessage = ({ data: { id, task, budget } }) => {
  if (!task) return wanted.delete(id);
  wanted.add(id);
  run(id, task, performance.now() + budget).catch(reportError);
};

// A benchmark, which `scripts/web bench` runs: the share of Link positions that the game's Web Worker
// decides in a hint's time. They come on standard input, from `benches/solvers`.

import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { newTab } from './harness.js';

const HINT_MILLISECONDS = 300;

/** Runs in the page, and gives the number of boards that got a verdict in time. */
async function decide({ gravity, boards, budget }) {
  const worker = new Worker(globalThis.searcherUrl, { type: 'module' });
  await new Promise((resolve) => (worker.onmessage = resolve));
  let decided = 0;
  for (const [id, board] of boards.entries()) {
    const task = JSON.stringify({ Search: { Link: { board, pairs: [], is_lost: false, gravity, border: 'open' } } });
    const report = await new Promise((resolve) => {
      worker.onmessage = ({ data }) => data.hasStopped && resolve(data.report);
      worker.postMessage({ id, task, budget });
    });
    decided += JSON.parse(report).length;
  }
  worker.terminate();
  return decided;
}

const lines = (await text(process.stdin)).trim().split('\n');

test('hints under each gravity', async (t) => {
  const tab = await (await newTab(t, { serviceWorkers: 'block' })).load('');
  const worker = tab.page.workers()[0] ?? (await tab.page.waitForEvent('worker'));
  await tab.page.evaluate((url) => (globalThis.searcherUrl = url), worker.url());
  for (const { gravity, boards } of lines.map((line) => JSON.parse(line))) {
    const decided = await tab.page.evaluate(decide, { gravity, boards, budget: HINT_MILLISECONDS });
    console.log(`${gravity}: ${decided} of ${boards.length} decided`);
  }
});

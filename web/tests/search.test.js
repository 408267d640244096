import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { PINS, newTab, until } from './harness.js';

const [SMALL_SLIDE] = PINS.find(([, board]) => board === '8 2 0/4 6 1/3 7 5');
const SMALL = { viewport: { width: 600, height: 420 }, serviceWorkers: 'block', reducedMotion: 'reduce' };

test('the worker finds a hint in Link, and the fewest moves in Slide', async (t) => {
  const tab = await (await newTab(t, SMALL)).load(`#${PINS.find(([code]) => code.startsWith('L1-233'))[0]}`);
  await tab.button('hint');
  await tab.says('clearable');
  await tab.load(`#${SMALL_SLIDE}`);
  await tab.page.keyboard.press('a');
  await tab.rest((state) => state.menu === 'Result' && state.texts.includes('SHORTEST'));
  assert.equal(tab.state.texts.filter((text) => text === '24').length, 2, `${tab.state.texts}`);
  assert(tab.page.workers().some((worker) => worker.url().endsWith('searcher/main.js')));
  assert.deepEqual(tab.faults, []);
});

test('no frames are drawn while a search is awaited, and without a worker the game solves by rows', async (t) => {
  const tab = await newTab(t, SMALL);
  let giveUp;
  const hanging = new Promise((resolve) => (giveUp = resolve));
  await tab.context.route('**/searcher/*.wasm', (route) => hanging.then(() => route.abort()));
  await tab.load(`#${SMALL_SLIDE}`);
  const { board, frame } = tab.state;
  const frames = [];
  await tab.page.keyboard.press('a');
  for (; tab.state.board === board; await sleep(20)) frames.push(tab.state.frame);
  // Two seconds of drawing would be 40 frames or more, even in software.
  assert(frames.at(-1) - frame < 20, `${frames.at(-1) - frame} frames`);
  giveUp();
  await tab.rest((state) => state.menu === 'Result');
});

test('a worker that hangs is replaced once, is not waited for at each move, and is used when it comes', async (t) => {
  const tab = await newTab(t, SMALL);
  const downloads = [];
  await tab.context.route('**/searcher/*.wasm', (route) => downloads.push(route));
  await tab.page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    globalThis.tasks = 0;
    Worker.prototype.postMessage = function (message, ...rest) {
      globalThis.tasks += 'task' in message;
      postMessage.call(this, message, ...rest);
    };
  });
  await tab.load(`#${SMALL_SLIDE}`);
  await tab.page.keyboard.press('a');
  await tab.rest((state) => state.menu === 'Result');
  const tasks = await tab.page.evaluate(() => globalThis.tasks);
  assert(tasks >= 1 && tasks <= 3, `${tasks} tasks were waited for`);
  assert.equal(downloads.length, 2);

  await downloads[1].continue();
  await tab.button('replay');
  await until(() => 'a task for the new worker', async () => {
    await tab.button('back');
    await tab.button('replay');
    return (await tab.page.evaluate(() => globalThis.tasks)) > tasks;
  });
});

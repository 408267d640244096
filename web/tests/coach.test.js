import assert from 'node:assert/strict';
import { test } from 'node:test';
import { newTab } from './harness.js';

const SMALL = { viewport: { width: 400, height: 700 }, serviceWorkers: 'block', reducedMotion: 'reduce' };

test('the worker finds the pars of a pasted solve, and its drill outlasts a reload and Back', async (t) => {
  const tab = await newTab(t, { ...SMALL, permissions: ['clipboard-read', 'clipboard-write'] });
  await tab.load('');
  await tab.page.evaluate(() => navigator.clipboard.writeText('1 2 3/0 4 5/7 8 6 LDUDUDULU'));
  for (const name of ['open', 'paste']) await tab.button(name);
  await tab.says('Last two rows took 6 moves more than par.');
  await tab.says('Par: 3');

  await tab.button('try-stage');
  await tab.says('bring these pieces home');
  await tab.reload();
  for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowUp']) await tab.page.keyboard.press(key);
  await tab.says('Not one move over par.');
  await tab.button('replay');
  await tab.rest((state) => state.menu === 'Replay');
  await tab.page.goBack();
  await tab.rest((state) => state.menu === 'Result');
  assert.deepEqual(tab.faults, []);
});

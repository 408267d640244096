// What a phone's browser refuses, or takes away: storage, graphics, sound and the lit screen.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PINS, newTab, until } from './harness.js';

const [SMALL_LINK] = PINS[0];
const [SMALL_SLIDE] = PINS.find(([, board]) => board === '8 2 0/4 6 1/3 7 5');
const SMALL = { viewport: { width: 390, height: 700 }, hasTouch: true, reducedMotion: 'reduce' };

/** A headless page is always visible. */
const setHidden = (tab, hidden) => tab.page.evaluate((value) => {
  Object.defineProperty(document, 'hidden', { value, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}, hidden);

const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Mobile/15E148 Safari/604.1';
const SIX_WINS = JSON.stringify({ version: 4, records: { slide_levels: { 1: 3, 2: 6, 3: 5, 4: 28, 5: 9, 6: 13 } } });

test('an iPhone is told once how to keep its progress, a link is felt, and a replay keeps the screen on', async (t) => {
  const tab = await newTab(t, { ...SMALL, userAgent: IPHONE });
  await tab.page.addInitScript((save) => {
    // A load goes by way of a blank page, which has no storage.
    if (location.protocol === 'about:') return;
    for (const name of ['save.json', 'save.copy.json']) localStorage[`linkslide/${name}`] ??= save;
    window.ticks = 0;
    navigator.vibrate = () => window.ticks++;
  }, SIX_WINS);
  await tab.page.addInitScript(() => {
    window.locks = 0;
    if (navigator.wakeLock) navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });
  });
  await tab.load(`#${SMALL_LINK}`);
  const pairs = tab.rows.flat().filter(Boolean).length / 2;
  await tab.winLink();
  assert.equal(await tab.page.evaluate(() => window.ticks), pairs);
  assert.equal(await tab.page.evaluate(() => navigator.storage.persisted()), false);
  await tab.says('It starts empty there');
  const [download] = await Promise.all([tab.page.waitForEvent('download'), tab.button('export')]);
  assert.match(download.suggestedFilename(), /^linkslide-.*\.json$/);
  await tab.says('was asked to save the file');

  await tab.load(`#${SMALL_SLIDE}`);
  await tab.winSmallSlide();
  assert(!('export' in tab.state.buttons));
  const locks = (count) => tab.page.waitForFunction((count) => window.locks === count, count);
  await tab.button('replay');
  await locks(1);
  await tab.rest((state) => state.menu === 'Replay' && 'back' in state.buttons);
  await tab.button('back');
  await locks(0);
  assert.deepEqual(tab.faults, []);
});

test('lost graphics reload the game once the page is visible, and never in a loop', async (t) => {
  const tab = await newTab(t, SMALL);
  await tab.load(`#${SMALL_LINK}`);
  await tab.linkOnce();
  const { board } = tab.state;
  const lose = async () => {
    await tab.page.$eval('#game', (canvas) => (window.isOld = true) && canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext());
    await tab.page.waitForSelector('#reload:not([hidden])');
  };
  const stays = () => tab.page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 500, window.isOld)));
  await setHidden(tab, true);
  await lose();
  assert(await stays());

  // From now on the graphics are lost as soon as the game has started.
  await tab.page.addInitScript(() => new PerformanceObserver(() => {
    if (localStorage.isBroken) document.getElementById('game').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
  }).observe({ type: 'mark' }));
  await tab.page.evaluate(() => (localStorage.isBroken = 'yes'));
  await Promise.all([tab.page.waitForEvent('load'), setHidden(tab, false)]);
  await tab.page.waitForSelector('#reload:not([hidden])');
  assert.equal(await stays(), undefined);

  await tab.page.evaluate(() => delete localStorage.isBroken);
  await tab.reload();
  assert.equal(tab.state.board, board);
});

test('a silent IndexedDB, an interrupted sound, an odd gamepad and a long touch do no harm', async (t) => {
  const tab = await newTab(t, SMALL);
  await tab.page.addInitScript(() => {
    IDBFactory.prototype.open = () => ({});
    navigator.getGamepads = () => [{ mapping: '', buttons: Array(16).fill({ pressed: true }), axes: [1, 1, 1, 1] }];
    window.contexts = [];
    window.AudioContext = class extends AudioContext {
      constructor() {
        window.contexts.push(super());
      }
    };
    addEventListener('touchstart', (event) => (window.hasLoupe = !event.defaultPrevented));
  });
  await tab.load(`#${SMALL_LINK}`);
  await tab.linkOnce();
  assert.deepEqual([tab.state.menu, tab.state.texts.includes('LB'), await tab.page.evaluate(() => window.hasLoupe)], ['Closed', false, false]);

  await tab.page.evaluate(() => void Object.defineProperty(window.contexts[0], 'state', { value: 'interrupted' }));
  await tab.linkOnce();
  await until(() => 'a second context', async () => `${await tab.page.evaluate(() => window.contexts.map(({ state }) => state))}` === 'interrupted,running');
  assert.deepEqual(tab.faults, []);
});

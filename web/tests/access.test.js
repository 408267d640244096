// The game by roles and names, by the Tab key and by gamepad, and the page in other languages.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PINS, anyLink, newTab, until } from './harness.js';

const [SMALL_LINK] = PINS[0];
const [SMALL_SLIDE] = PINS.find(([, board]) => board === '8 2 0/4 6 1/3 7 5');
const SMALL = { viewport: { width: 700, height: 420 }, reducedMotion: 'reduce' };

/** As a screen reader does it: a click on the element, with no pointer. */
const activate = (locator) => locator.dispatchEvent('click');

test('Link is won by roles and names alone', async (t) => {
  const { page } = await (await newTab(t, SMALL)).load(`#${SMALL_LINK}`);
  const cells = page.getByRole('gridcell');
  for (let names; (names = await cells.allTextContents()).some((name) => !name.startsWith('empty'));) {
    const rows = [];
    for (const [, face, column, row] of names.map((name) => name.match(/^(.*), column (\d+), row (\d+)$/))) {
      (rows[row - 1] ??= [])[column - 1] = face === 'empty' ? 0 : face;
    }
    for (const [column, row] of anyLink(rows)) await activate(page.getByRole('gridcell', { name: `column ${column + 1}, row ${row + 1}` }));
    await until(() => 'a link', async () => `${await cells.allTextContents()}` !== `${names}`);
  }
  await page.getByRole('button', { name: 'Play again' }).waitFor({ state: 'attached' });
  assert.match(await page.locator('[aria-live]').textContent(), /Board cleared/);
});

test('a 3×3 is won by roles and names alone', async (t) => {
  const { page } = await (await newTab(t, SMALL)).load(`#${SMALL_SLIDE}`);
  await activate(page.getByRole('button', { name: 'Hint' }));
  const [next, again] = [page.getByRole('gridcell', { name: 'hinted' }), page.getByRole('button', { name: 'Play again' })];
  while (await next.or(again).waitFor({ state: 'attached' }).then(() => next.count())) {
    const name = await next.textContent();
    await activate(next);
    await page.getByRole('gridcell', { name, exact: true }).waitFor({ state: 'detached' });
  }
  assert.match(await page.locator('[aria-live]').textContent(), /Puzzle solved/);
});

test('Tab goes through the controls and out of the page, and keys still reach the round', async (t) => {
  const tab = await (await newTab(t, SMALL)).load(`#${SMALL_LINK}`);
  await tab.linkOnce();
  const [focused, { board }] = [() => tab.page.evaluate(() => document.activeElement.dataset.id ?? document.activeElement.tagName), tab.state];
  const stops = [];
  while (stops.at(-1) !== 'cell 0 0') stops.push(await tab.page.keyboard.press('Tab').then(focused));
  assert.deepEqual(stops, ['menu', 'undo', 'redo', 'hint', 'shuffle', 'cell 0 0']);
  await tab.page.keyboard.press('z');
  await tab.rest((state) => state.board !== board && state.menu === 'Closed');
  await tab.page.keyboard.press('Tab');
  assert.equal(await focused(), 'BODY');
});

test('a gamepad that is plugged in later starts a level, and the game rests meanwhile', async (t) => {
  const tab = await (await newTab(t, SMALL)).load();
  const hold = (pressed) => tab.page.evaluate((pressed) => {
    navigator.getGamepads = () => [null, { mapping: 'standard', buttons: [{ pressed }], axes: [0.1, 0] }];
    dispatchEvent(new Event('gamepadconnected'));
    return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  }, pressed);
  await hold(true);
  await hold(false);
  await tab.rest((state) => state.screen === 'Link' && state.texts.includes('LB'));
  await tab.button('menu');
  await tab.rest((state) => state.menu === 'Pause');
  await until(() => 'sixty polls of the gamepad with no frame drawn', async () => {
    const { frame } = tab.state;
    await tab.page.evaluate(async () => {
      for (let polls = 0; polls < 60; polls++) await new Promise(requestAnimationFrame);
    });
    return tab.state.frame === frame;
  });
  assert.deepEqual(tab.faults, []);
});

test('the loading page fails in the language of the browser', async (t) => {
  const tab = await newTab(t, { locale: 'zh-TW', serviceWorkers: 'block' });
  await tab.page.route('**/*.wasm', (route) => route.abort());
  await tab.page.goto(tab.url);
  await tab.page.waitForSelector('#reload:not([hidden])');
  await until(() => 'the words of the failure', async () => /無法下載/.test(await tab.page.textContent('#message')));
});

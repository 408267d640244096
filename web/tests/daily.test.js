import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { newTab } from './harness.js';

/** Each has its date and its board. The native tests pin the same. */
const RIDDLES = readFileSync(new URL('../../crates/core/tests/daily-riddles.txt', import.meta.url), 'utf8')
  .split('\n').filter((line) => line.startsWith('2027-01')).map((line) => [line.slice(0, 10), line.split(': ')[1]]);

const cells = (board) => board.split(/[\n/]/).map((row) => row.trim().split(/ +/));

test('a week of daily riddles is the same as on the desktop, by the calendar of the time zone', async (t) => {
  const tab = await newTab(t, { serviceWorkers: 'block', reducedMotion: 'reduce', timezoneId: 'Asia/Tokyo' });
  // It is the 31st only east of Greenwich.
  await tab.page.clock.setFixedTime('2027-01-30T20:00:00Z');
  await tab.load();
  await tab.button('daily');
  await tab.says('Today, 31 Jan');
  assert.equal(RIDDLES.length, 7);
  for (const [date, board] of RIDDLES) {
    await tab.button(`day-${date}`);
    await tab.says(`${date.slice(8)} Jan`);
    await tab.button('daily-riddle');
    await tab.rest((state) => state.menu === 'Closed');
    assert.deepEqual(cells(tab.state.board), cells(board), date);
    await tab.button('menu');
    await tab.button('daily');
  }
  await tab.says('Gold is');
  await tab.rest((state) => state.texts.some((text) => /^Gold is \d+ moves$/.test(text)));
  assert.deepEqual(tab.faults, []);
});

test('a shared day is a picture in text, and its link lets a friend race the sender', async (t) => {
  const open = async (address) => {
    const tab = await newTab(t, { viewport: { width: 390, height: 760 }, hasTouch: true, reducedMotion: 'reduce' });
    await tab.page.clock.setFixedTime('2027-03-15T12:00:00Z');
    await tab.page.addInitScript(() => (navigator.share = async (message) => void (window.shared = message)));
    return tab.load(address);
  };
  const sender = await open('#daily-2027-03-15');
  await sender.says('Shapes');
  await sender.button('daily-link');
  await sender.rest((state) => state.menu === 'Closed');
  await sender.winLink();
  await sender.button('share-day');
  const { text, url } = await (await sender.page.waitForFunction(() => window.shared)).jsonValue();
  assert.match(text, /^Linkslide, 15 Mar\n[🥇🥈🥉] Link \d:\d\d\n[🟩🟨🟥]{10}$/u);

  const friend = await open(new URL(url).hash);
  await friend.says('Today, 15 Mar');
  await friend.button('daily-link');
  await friend.says('2nd');
  assert.deepEqual([sender.faults, friend.faults], [[], []]);
});

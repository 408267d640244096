import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { PHONE, PINS, WIDE_LINK, newTab, until } from './harness.js';

const [SMALL_LINK] = PINS[0];
const [SMALL_SLIDE] = PINS.find(([, board]) => board === '8 2 0/4 6 1/3 7 5');

test('Link is won by mouse, through a resize', async (t) => {
  const tab = await (await newTab(t)).load(`index.html#${WIDE_LINK}`);
  await tab.assertTilesAreDrawn();
  await tab.linkOnce();
  const { board } = tab.state;
  await tab.page.setViewportSize({ width: 420, height: 800 });
  await tab.rest((state) => state.turned);
  assert.equal(tab.state.board, board);
  await tab.assertTilesAreDrawn();
  await tab.winLink();
  assert.deepEqual(tab.faults, []);
});

test('Slide is won by mouse, and its pieces are drawn where they go', async (t) => {
  const tab = await (await newTab(t)).load(`#${SMALL_SLIDE}`);
  const isFloor = (color) => color.every((channel, index) => Math.abs(channel - [11, 26, 31][index]) < 3);
  const assertGapIs = (gap) => until(() => `a gap at ${gap}`, async () => {
    const color = await tab.pixels();
    return [0, 1, 2].every((col) => [0, 1, 2].every((row) => isFloor(color(tab.point([col, row]))) === (`${[col, row]}` === `${gap}`)));
  });
  await assertGapIs([2, 0]);
  await tab.winSmallSlide((index, gap) => index === 4 && assertGapIs(gap));
  assert.deepEqual(tab.faults, []);
});

test('Link is won by touch on a phone, which neither scrolls nor zooms', async (t) => {
  const tab = await (await newTab(t, PHONE)).load(`#${WIDE_LINK}`);
  assert.deepEqual(await tab.page.$eval('#game', (canvas) => [canvas.width, canvas.height]), [1170, 2280]);
  assert(tab.state.turned);
  await tab.assertTilesAreDrawn();

  const [{ cell }, input] = [tab.state, await tab.context.newCDPSession(tab.page)];
  for (const [type, reach] of [['touchStart', 10], ['touchMove', 60], ['touchMove', 150], ['touchEnd', 0]]) {
    const touchPoints = reach ? [{ x: 195 - reach, y: 66 }, { x: 195 + reach, y: 66 + reach }] : [];
    await input.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  assert.deepEqual(await tab.page.evaluate(() => [visualViewport.scale, scrollX, scrollY]), [1, 0, 0]);
  // The pinch has zoomed the board instead.
  await tab.rest((state) => state.cell > cell);
  await tab.button('zoom');
  await tab.rest((state) => state.cell === cell);
  await tab.winLink();
  assert.deepEqual(tab.faults, []);
});

test('every pinned code gives the board that it gives natively', async (t) => {
  const tab = await (await newTab(t, { viewport: { width: 400, height: 400 } })).load();
  assert(PINS.length >= 12);
  for (const [code, board] of PINS) {
    await tab.page.evaluate((code) => (location.hash = code), code);
    await until(() => code, () => tab.state.code === code);
    assert.equal(tab.state.board.replaceAll('\n', '/'), board);
  }
  await tab.page.evaluate(() => (location.hash = 'L1-<b>%'));
  await tab.says('mistyped');
  assert.equal(tab.state.menu, 'Home');
  assert.deepEqual(tab.faults, []);
});

test('a copied link can be pasted, and a hidden tab pauses', async (t) => {
  const tab = await (await newTab(t, { permissions: ['clipboard-read', 'clipboard-write'] })).load(`#${SMALL_LINK}`);
  await tab.linkOnce();
  const setHidden = (hidden) => tab.page.evaluate((hidden) => {
    // A headless tab is never really hidden.
    Object.defineProperty(document, 'visibilityState', { value: hidden ? 'hidden' : 'visible', configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
  await setHidden(true);
  await setHidden(false);
  await tab.rest((state) => state.menu === 'Pause');
  const { clock } = tab.state;
  await tab.button('more');
  await tab.button('copy-code');
  await tab.says('Copied');
  assert.equal(tab.state.clock, clock);
  await tab.button('back');
  assert.equal(await tab.page.evaluate(() => navigator.clipboard.readText()), `${tab.url}#${SMALL_LINK}`);

  await tab.button('title-screen');
  await tab.button('open');
  await tab.rest((state) => state.menu === 'CodeEntry');
  await tab.page.keyboard.press('Control+v');
  await tab.says(SMALL_LINK);
  assert.deepEqual(tab.faults, []);
});

test('the game takes its own keys and the context menu, and leaves F5, F12 and Tab', async (t) => {
  const tab = await (await newTab(t)).load();
  const taken = await tab.page.$eval('#game', (canvas) => {
    const keys = ['F5', 'F12', 'Tab', 'ArrowDown', ' '].map((key) => new KeyboardEvent('keydown', { key, cancelable: true }));
    return [...keys, new MouseEvent('contextmenu', { cancelable: true })].map((event) => !canvas.dispatchEvent(event));
  });
  assert.deepEqual(taken, [false, false, false, true, true, true]);
});

test('Speed loses none of thirty moves a second, by keys, by hover or by touch', async (t) => {
  const tab = await (await newTab(t, { viewport: { width: 700, height: 420 }, hasTouch: true })).load();
  const screen = await tab.context.newCDPSession(tab.page);
  const touch = (type, [x, y]) => screen.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y }] });
  const devices = [
    { begin: () => {}, move: (key) => tab.page.keyboard.press(key) },
    { begin: (at) => tab.page.mouse.move(...at), move: (_, at) => tab.page.mouse.move(...at) },
    { begin: (at) => touch('touchStart', at), move: (_, at) => touch('touchMove', at) },
  ];
  await tab.button('speed');
  await tab.rest((state) => state.screen === 'Slide');
  const { rows } = tab;
  let gap = [rows.flat().indexOf(0) % 4, Math.floor(rows.flat().indexOf(0) / 4)];
  for (const device of devices) {
    // Nothing is awaited in between, so a slow frame cannot slow the input down.
    const sent = [device.begin(tab.point(gap))];
    for (const key of 'wwasds'.repeat(20)) {
      const [dx, dy] = { w: [0, 1], a: [1, 0], s: [0, -1], d: [-1, 0] }[key];
      const from = [gap[0] + dx, gap[1] + dy];
      if (rows[from[1]]?.[from[0]] === undefined) continue;
      [rows[gap[1]][gap[0]], rows[from[1]][from[0]], gap] = [rows[from[1]][from[0]], 0, from];
      await sleep(33);
      sent.push(device.move(key, tab.point(gap)));
    }
    await Promise.all(sent);
    await tab.rest(() => `${tab.rows}` === `${rows}`);
  }
  assert.deepEqual(tab.faults, []);
});

// The game among the browser's own features: Back, tabs, updates, downloads and the share sheet.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { PINS, Tab, newTab, until } from './harness.js';

const [SMALL_LINK] = PINS[0];
const SMALL = { viewport: { width: 700, height: 620 } };

test('Back pauses, goes back a screen at a time, and leaves only from the title', async (t) => {
  const tab = await (await newTab(t, SMALL)).load(`#${SMALL_LINK}`);
  const back = async (menu) => {
    await tab.page.evaluate(() => history.back());
    await tab.rest((state) => state.menu === menu);
    await tab.page.waitForFunction((depth) => history.state.depth === depth && history.state.place, menu === 'Home' ? 0 : 1);
  };
  await tab.linkOnce();
  await back('Pause');
  await tab.button('settings');
  await tab.rest((state) => state.menu === 'Settings');
  await tab.reload();
  assert.equal(tab.state.menu, 'Settings');
  await back('Pause');
  await back('Home');
  assert.equal(tab.page.url(), tab.url);
  await tab.button('settings');
  await tab.button('back');
  await tab.page.waitForFunction(() => history.state.depth === 0 && history.state.place);
  await tab.page.goBack();
  assert.deepEqual([tab.page.url(), tab.faults], ['about:blank', []]);
});

test('an idle tab follows the other, and a reload returns to the result', async (t) => {
  const idle = await (await newTab(t, SMALL)).load(`#${SMALL_LINK}`);
  await idle.page.evaluate(() => (navigator.storage.persist = async () => (window.askedToKeep = true)));
  await idle.linkOnce();
  const other = await (await Tab.open(idle.context, idle.url)).load();
  await other.button('link-continue');
  await other.rest((state) => state.menu === 'Closed');
  await other.linkOnce();
  await idle.rest((state) => state.board === other.state.board);
  await other.page.close();

  if (idle.state.menu === 'Pause') await idle.button('resume');
  await idle.rest((state) => state.menu === 'Closed');
  await idle.winLink();
  assert(!(await idle.page.evaluate(() => window.askedToKeep)), 'one win is not worth a question');
  await idle.reload();
  assert.deepEqual([idle.state.menu, idle.faults], ['Result', []]);
});

test('a finger shares within the tap, once, and a mouse copies, both without the query', async (t) => {
  for (const hasTouch of [true, false]) {
    const tab = await newTab(t, { ...SMALL, hasTouch, permissions: ['clipboard-read', 'clipboard-write'] });
    await tab.page.addInitScript(() => {
      window.shared = [];
      navigator.share = async ({ url }) => void window.shared.push([window.event?.type, url]);
    });
    await tab.load(`?fbclid=abc#${SMALL_LINK}`);
    for (const name of ['menu', 'more', 'copy-code', 'back']) await tab.button(name);
    await tab.rest((state) => state.menu === 'Pause');
    const link = `${tab.url}#${SMALL_LINK}`;
    assert.deepEqual(await tab.page.evaluate(() => window.shared), hasTouch ? [['pointerup', link]] : []);
    if (!hasTouch) assert.equal(await tab.page.evaluate(() => navigator.clipboard.readText()), link);
    await tab.page.close();
  }
});

test('a save of the first release opens, and its export is imported elsewhere', async (t) => {
  const save = readFileSync(new URL('../../crates/core/tests/saves/version-1-played.json', import.meta.url), 'latin1');
  const roomy = { viewport: { width: 1000, height: 700 } };
  const old = await newTab(t, roomy);
  await old.page.addInitScript((save) => location.host && (localStorage['linkslide/save.json'] ??= save), save);
  await old.load();
  await old.button('settings');
  const [download] = await Promise.all([old.page.waitForEvent('download'), old.button('export')]);

  const fresh = await (await newTab(t, roomy)).load();
  assert('link-play' in fresh.state.buttons);
  await fresh.button('settings');
  const [chooser] = await Promise.all([fresh.page.waitForEvent('filechooser'), fresh.button('import')]);
  await chooser.setFiles(await download.path());
  await fresh.rest((state) => 'back' in state.buttons && state.texts.some((text) => text.includes('added to yours')));
  await fresh.button('back');
  await fresh.rest((state) => 'link-continue' in state.buttons);
  assert.deepEqual([old.faults, fresh.faults], [[], []]);
});

test('a language that cannot be fetched says so', async (t) => {
  const tab = await (await newTab(t, { ...SMALL, serviceWorkers: 'block' })).load();
  tab.unplug();
  await tab.button('settings');
  await tab.button('language');
  await tab.button('language/german');
  await tab.says('could not be downloaded');
});

test('a sideways WebP and an SVG are upright, and are kept in IndexedDB', async (t) => {
  const tab = await (await newTab(t, SMALL)).load();
  const plain = Buffer.from(await tab.page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 600, height: 600 });
    const pen = canvas.getContext('2d');
    for (const [color, x] of [['red', 0], ['blue', 300]]) Object.assign(pen, { fillStyle: color }).fillRect(x, 0, 300, 600);
    return canvas.toDataURL('image/webp').split(',')[1];
  }), 'base64');
  assert.equal(plain.toString('latin1', 12, 16), 'VP8X');
  const turnClockwise = Buffer.from('455849461a000000' + '49492a0008000000010012010300010000000600000000000000', 'hex');
  const webp = Buffer.concat([plain, turnClockwise]);
  webp.writeUInt32LE(webp.length - 8, 4);
  webp[20] |= 0x08;
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><path d="M0 0h2v1H0" fill="red"/><path d="M0 1h2v1H0" fill="blue"/></svg>';

  for (const [name, type, bytes] of [['a.webp', 'image/webp', [...webp]], ['b.svg', 'image/svg+xml', [...Buffer.from(svg)]]]) {
    await tab.page.evaluate(([name, type, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name, { type }));
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    }, [name, type, bytes]);
    await tab.button('play');
    await tab.rest((state) => state.menu !== 'Crop');
    if (tab.state.menu === 'Confirm') await tab.button('replace');
    await tab.rest((state) => state.menu === 'Closed');
    await tab.reload();
    await until(() => `red on top in ${name}`, async () => {
      const color = await tab.pixels();
      return tab.rows.every((pieces, row) => pieces.every((piece, col) => !piece || color(tab.point([col, row]))[piece <= 8 ? 0 : 2] > 200));
    });
  }
  assert.deepEqual(await tab.page.evaluate(() => Object.keys(localStorage).filter((key) => key.endsWith('.jpg'))), []);
});

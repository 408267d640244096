import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PINS, newTab, until } from './harness.js';

const [SMALL_LINK] = PINS[0];
const SMALL = { viewport: { width: 700, height: 620 } };

test('a reload resumes mid-game with its undo history, and a link is heard', async (t) => {
  const tab = await newTab(t, SMALL);
  await tab.page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      window.heard = this.buffer.duration;
      start.call(this);
    };
  });
  await tab.load(`#${SMALL_LINK}`);
  await tab.linkOnce();
  const before = tab.state.board;
  await tab.linkOnce();
  assert((await tab.page.evaluate(() => window.heard)) > 0.1);
  const { board } = tab.state;
  await tab.reload();
  assert.equal(tab.state.board, board);
  await tab.load();
  await tab.button('link-continue');
  await tab.button('undo');
  await tab.rest((state) => state.board === before);
  await tab.assertTilesAreDrawn();
  assert.deepEqual(tab.faults, []);
});

test('refused storage gives one notice, and play goes on', async (t) => {
  const tab = await newTab(t, SMALL);
  await tab.page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('The quota has been exceeded.', 'QuotaExceededError');
    };
  });
  await tab.load(`#${SMALL_LINK}`);
  await tab.says('cannot be saved, but you can play on: The quota');
  const isQuiet = (state) => !state.texts.some((text) => text.includes('cannot be saved'));
  await tab.rest(isQuiet);
  await tab.linkOnce();
  await tab.linkOnce();
  assert(isQuiet(tab.state));
  assert.deepEqual(tab.faults, []);
});

test('a rotated JPEG from the picker is upright, outlasts a reload, and a bad file is named', async (t) => {
  const tab = await (await newTab(t, SMALL)).load();
  const stored = Buffer.from(await tab.page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 600, height: 600 });
    const pen = canvas.getContext('2d');
    for (const [color, x] of [['red', 0], ['blue', 300]]) Object.assign(pen, { fillStyle: color }).fillRect(x, 0, 300, 600);
    return canvas.toDataURL('image/jpeg').split(',')[1];
  }), 'base64');
  const turnClockwise = Buffer.from('ffe10022457869660000' + '49492a00080000000100120103000100000006000000' + '00000000', 'hex');
  const photo = Buffer.concat([stored.subarray(0, 2), turnClockwise, stored.subarray(2)]);
  const pick = async (name, buffer) => {
    const [chooser] = await Promise.all([tab.page.waitForEvent('filechooser'), tab.button('own-picture')]);
    await chooser.setFiles({ name, mimeType: 'image/jpeg', buffer });
  };
  await tab.button('slide-setup');
  await pick('IMG 1.HEIC', Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic'));
  await tab.says('IMG 1.HEIC: it is in the HEIC format');
  await pick('half.jpg', photo.subarray(0, photo.length - 1500));
  await tab.says('half.jpg: it is damaged or cut off');
  await Promise.all([tab.page.waitForResponse(/whole-han-400/), pick('照片.jpg', Buffer.from('no picture'))]);
  await tab.says('照片.jpg');
  await pick('我的 Photo.JPG', photo);
  await tab.rest((state) => state.menu === 'Crop');
  await tab.button('play');
  await tab.rest((state) => state.screen === 'Slide');

  const assertRedIsOnTop = () => until(() => 'red in the top two rows', async () => {
    const color = await tab.pixels();
    return tab.rows.every((pieces, row) => pieces.every((piece, col) => !piece || color(tab.point([col, row]))[piece <= 8 ? 0 : 2] > 200));
  });
  await assertRedIsOnTop();
  await tab.reload();
  await assertRedIsOnTop();
  assert.deepEqual(tab.faults, []);
});

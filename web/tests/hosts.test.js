// The game on hosts that are not its own: in a frame, over plain HTTP, and with no directory index.

import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { withAddress } from '../tools/address.js';
import { DIST, PINS, newTab, until } from './harness.js';

const [SMALL_LINK] = PINS[0];
const SMALL = { viewport: { width: 700, height: 620 }, reducedMotion: 'reduce' };
const PAGE = readFileSync(new URL('../src/index.html', import.meta.url), 'utf8');

const selection = (frame) => frame.locator('dialog[open] textarea:focus').evaluate((field) => field.value.slice(field.selectionStart, field.selectionEnd));

test('a framed game shows its published address, or else the code, ready to be copied', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'linkslide-'));
  t.after(() => rmSync(folder, { recursive: true }));
  cpSync(DIST, folder, { recursive: true });
  const tab = await newTab(t, { ...SMALL, folder });
  const plain = readFileSync(join(folder, 'index.html'), 'utf8').replace(/<meta property="og:url".*/, '');
  const frame = tab.page.frameLocator('iframe');
  for (const [address, shared] of [['https://example.org/play/', `https://example.org/play/#${SMALL_LINK}`], ['', SMALL_LINK]]) {
    writeFileSync(join(folder, 'index.html'), withAddress(plain, address));
    writeFileSync(join(folder, 'shop.html'), `<iframe src="${tab.url}index.html#${SMALL_LINK}" style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>`);
    await tab.page.goto('about:blank');
    tab.state = {};
    await tab.page.goto(`${tab.url.replace('localhost', '127.0.0.1')}shop.html`);
    await frame.locator('#cover[hidden]').waitFor({ state: 'attached' });
    for (const name of ['menu', 'more', 'copy-code']) await tab.button(name);
    assert.equal(await selection(frame), shared);
    await frame.locator('dialog').getByRole('button', { name: 'Close' }).click();
    await frame.locator('#game:focus').waitFor();
    await tab.page.keyboard.press('Escape');
    await tab.rest((state) => state.menu === 'Pause' && !`${state.texts}`.includes('clipboard'));
  }
});

test('over plain HTTP a tap on Share shows the link in the chosen language, and Back puts it away', async (t) => {
  const tab = await newTab(t, { ...SMALL, hasTouch: true });
  tab.url = tab.url.replace('localhost', 'plain.test');
  await tab.load(`#${SMALL_LINK}`);
  assert.equal(await tab.page.evaluate(() => isSecureContext), false);
  for (const name of ['menu', 'settings', 'language', 'language/spanish']) await tab.button(name);
  await tab.says('Idioma');
  await until(() => 'the page in Spanish', async () => (await tab.page.title()).includes('juego del 15'));
  await tab.button('back');
  await tab.says('Créditos');
  for (const name of ['back', 'more', 'copy-code']) await tab.button(name);
  assert.equal(await selection(tab.page), `${tab.url}#${SMALL_LINK}`);
  assert.equal(await tab.page.textContent('dialog button'), 'Cerrar');
  await tab.page.evaluate(() => history.back());
  await tab.rest((state) => state.menu === 'Pause');
  assert(await tab.page.isHidden('dialog'));
});

test('a host with no directory index is played offline, and the credits lead to the licences', async (t) => {
  const tab = await (await newTab(t, { ...SMALL, index: 'none' })).load('index.html');
  await until(() => 'a stored build', () => tab.page.evaluate(() => navigator.serviceWorker.controller !== null));
  const { start_url } = await tab.page.evaluate(async () => (await fetch('manifest.webmanifest')).json());
  assert.deepEqual([(await fetch(tab.url)).status, (await fetch(tab.url + start_url)).status], [404, 200]);
  tab.unplug();
  await tab.load(start_url);
  for (const name of ['settings', 'credits']) await tab.button(name);
  const [notices] = await Promise.all([tab.context.waitForEvent('page'), tab.button('notices')]);
  const text = await notices.textContent('pre');
  for (const words of ['licenses/by/4.0', 'bevy_render 0.19', 'SIL OPEN FONT LICENSE', 'Apache License']) assert(text.includes(words), words);
  assert.equal(tab.context.pages().length, 2);
});

test("a link's preview has a title, a sentence and a picture at a whole address", () => {
  const tags = (address) => Object.fromEntries([...withAddress(PAGE, address).matchAll(/property="og:(.*?)" content="(.*?)"/g)].map(([, name, value]) => [name, value]));
  for (const address of ['https://example.org/play', 'https://example.org/play/', 'https://example.org/play/index.html']) {
    const { title, description, url, image } = tags(address);
    assert.deepEqual([title, description.endsWith('.'), url, image], ['Linkslide', true, address, 'https://example.org/play/preview.jpg']);
  }
  assert.equal(tags('').url, undefined);
  assert.equal(readFileSync(join(DIST, tags('').image)).toString('hex', 0, 2), 'ffd8');
});

test('a link whose # was written as %23 leads on to its board', async (t) => {
  const tab = await newTab(t, SMALL);
  await tab.page.goto(`${tab.url}%23${SMALL_LINK}`, { waitUntil: 'commit' });
  await tab.rest((state) => state.screen === 'Link');
  assert.equal(tab.page.url(), `${tab.url}#${SMALL_LINK}`);
});

test('where the clipboard cannot be read, Paste offers a field', async (t) => {
  const tab = await newTab(t, { ...SMALL, permissions: ['clipboard-write'] });
  await tab.page.addInitScript(() => delete Clipboard.prototype.readText);
  await tab.load('');
  await tab.page.evaluate(() => navigator.clipboard.writeText('1 2 3/4 5 6/7 0 8'));
  for (const name of ['open', 'paste']) await tab.button(name);
  await tab.page.locator('#paste[open] textarea:focus').waitFor();
  await tab.page.keyboard.press('Control+V');
  await tab.rest((state) => state.screen === 'Slide');
  assert(await tab.page.isHidden('#paste'));
});

test("in another site's frame, Safari is told that it forgets, and is led to the game's own page", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'linkslide-'));
  t.after(() => rmSync(folder, { recursive: true }));
  cpSync(DIST, folder, { recursive: true });
  const tab = await newTab(t, { ...SMALL, folder });
  await tab.page.addInitScript(() => Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' }));
  writeFileSync(join(folder, 'index.html'), withAddress(readFileSync(join(DIST, 'index.html'), 'utf8').replace(/<meta property="og:url".*/, ''), `${tab.url}own.html`));
  writeFileSync(join(folder, 'shop.html'), `<iframe src="${tab.url}index.html" style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>`);
  await tab.page.goto(`${tab.url.replace('localhost', '127.0.0.1')}shop.html`);
  await tab.page.frameLocator('iframe').locator('#cover[hidden]').waitFor({ state: 'attached' });
  await tab.button('link-play');
  await tab.rest((state) => state.menu === 'Closed');
  await tab.winLink();
  await tab.button('title-screen');
  await tab.says('when the browser closes');
  const [own] = await Promise.all([tab.context.waitForEvent('page'), tab.button('own-page')]);
  assert.equal(own.url(), `${tab.url}own.html`);
});

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { create } from 'fontkit';
import { languages } from '../tools/languages.js';
import { DIST, newTab, until } from './harness.js';

const SMALL = { viewport: { width: 600, height: 420 }, reducedMotion: 'reduce' };

/** Notes the languages whose files the page or its service worker asks for. */
function watchLanguages(tab) {
  const asked = new Set();
  tab.context.on('request', (request) => {
    const id = request.url().match(/\/text\/(.*)\.|\/fonts\/(.*)-[47]00/)?.slice(1).join('');
    if (languages.some((language) => language.id === id)) asked.add(id);
  });
  return asked;
}

/** The names of the files that the service worker has stored. */
const stored = (tab) => tab.page.evaluate(async () => {
  const [name] = await caches.keys();
  return name ? (await (await caches.open(name)).keys()).map(({ url }) => url.split('/').at(-1)) : [];
});

test('a browser gets its own language, with the title and description, and fetches no other', async (t) => {
  for (const [locale, id, word] of [['zh-TW', 'traditional-chinese', '連連看'], ['pt-BR', 'portuguese', 'Mais modos'], ['sv-SE', 'english', 'More ways']]) {
    const tab = await newTab(t, { ...SMALL, locale, serviceWorkers: 'block' });
    const asked = watchLanguages(tab);
    await (await tab.load()).says(word);
    const { title, description } = languages.find((language) => language.id === id).pageWords;
    assert.deepEqual([await tab.page.title(), await tab.page.getAttribute('meta[name=description]', 'content')], [title, description]);
    assert.deepEqual([[...asked], tab.faults], [id === 'english' ? [] : [id], []]);
  }
});

test('the list names each language in its own script, and only the chosen one is kept for playing offline', async (t) => {
  const tab = await (await newTab(t, { ...SMALL, viewport: { width: 360, height: 640 } })).load();
  for (const name of ['settings', 'language']) await tab.button(name);
  for (const name of ['한국어', 'ไทย', '日本語', 'Українська', 'Tiếng Việt']) await tab.says(name);
  await tab.button('language/korean');
  await tab.says('언어');
  const own = ['korean-400.ttf', 'korean-700.ttf', 'korean.ftl', 'korean.json'];
  await until(() => 'the stored files', async () => {
    const files = await stored(tab);
    return [...own, 'index.html'].every((file) => files.includes(file));
  });
  const isOfLanguage = (file) => /^whole-/.test(file) || languages.some(({ id }) => file.startsWith(id));
  assert.deepEqual((await stored(tab)).filter(isOfLanguage).sort(), own);
  tab.unplug();
  await (await tab.load()).says('사천성');
  assert.match(await tab.page.title(), /사천성/);
});

test('a player who goes offline before opening the list sees each language under its own name', async (t) => {
  const tab = await (await newTab(t, SMALL)).load();
  await until(() => 'the stored page', async () => (await stored(tab)).includes('index.html'));
  tab.unplug();
  await tab.load();
  for (const name of ['settings', 'language']) await tab.button(name);
  for (const name of ['繁體中文', '한국어', 'ไทย', 'Русский']) await tab.says(name);
});

test('each font has every sign that it is for', () => {
  const app = join(DIST, readdirSync(DIST).find((name) => name.startsWith('app-')));
  const gaps = (file, text) => {
    const font = create(readFileSync(join(app, `fonts/${file}.ttf`)));
    const signs = [...new Set(text.replace(/[\n\u200b]/g, ''))];
    return signs.filter((sign) => !font.hasGlyphForCodePoint(sign.codePointAt(0))).join('');
  };
  const missing = [];
  for (const { id, name, messages } of languages) {
    const file = id === 'english' ? 'latin' : id;
    missing.push(gaps(`${file}-400`, `${messages}·×…%`), gaps(`${file}-700`, messages));
    if (['european', 'han', 'hangul', 'thai'].every((script) => gaps(`names-${script}-400`, name))) missing.push(name);
  }
  missing.push(gaps('turkish-400', 'İI'), gaps('whole-european-400', 'фото λ'), gaps('whole-han-400', '照片.jpg しゃしん'));
  missing.push(gaps('thai-400', '\u0e4d'), gaps('thai-700', '\u0e4d'));
  missing.push(gaps('whole-hangul-400', '홍길동 1'), gaps('whole-thai-400', 'สมชาย 1'));
  assert.deepEqual(missing.filter(Boolean), []);
});

// Cuts each language's font down to the signs that it uses, as TrueType, which Bevy reads.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import { languages } from './languages.js';

/** @type {(first: number, last: number) => string} */
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => String.fromCodePoint(first + index)).join('');

/** What the game writes whatever the language, and the letters of most players' names in the West. */
const COMMON = `${range(32, 126)}${range(0xa0, 0xff)}${range(0x2010, 0x2026)}−`;

/**
 * The spare fonts of `src/platform/web`, for the names of languages, players and files. Each is cut
 * from the font of a language.
 */
const SCRIPTS = [
  { script: 'european', language: 'english', signs: range(32, 0x52f) + range(0x1e00, 0x206f) },
  { script: 'han', language: 'chinese', signs: range(32, 0x9fff) + range(0xff00, 0xffef) },
  { script: 'hangul', language: 'korean', signs: COMMON + range(0x3131, 0x318e) + range(0xac00, 0xd7a3) },
  { script: 'thai', language: 'thai', signs: COMMON + range(0xe01, 0xe5b) },
];

/**
 * @param {string} art the folder into which the build has put the game's own font
 * @param {string} id of a language
 * @param {number} weight
 */
function wholeFont(art, id, weight) {
  const path = languages.find((language) => language.id === id)?.font;
  if (!path) return readFileSync(join(art, `noto-sans-${weight}.ttf`));
  const file = path.replaceAll('WEIGHT', `${weight}`).replaceAll('STYLE', weight === 400 ? 'Regular' : 'Bold');
  return readFileSync(new URL(`../node_modules/${file}`, import.meta.url));
}

/**
 * @param {string} art the folder into which the build has put the game's own font
 * @returns {Promise<[string, Buffer][]>} contents by path
 */
export async function fonts(art) {
  /** @type {[string, Buffer][]} */
  const files = [];
  /** @type {(file: string, font: Buffer, signs: string) => Promise<unknown>} */
  const add = async (file, font, signs) => files.push([`fonts/${file}.ttf`, await subsetFont(font, signs, { targetFormat: 'sfnt' })]);
  for (const { id, tag, messages } of languages) {
    // The shaper draws some signs from their parts, such as Thai's vowel am.
    const signs = COMMON + messages + messages.toLocaleUpperCase(tag) + messages.normalize('NFKD');
    for (const weight of [400, 700]) await add(`${id === 'english' ? 'latin' : id}-${weight}`, wholeFont(art, id, weight), signs);
  }
  const names = languages.map(({ name }) => name).join('');
  for (const { script, language, signs } of SCRIPTS) {
    // A spare font has one weight, and the languages' names stand on buttons.
    await add(`names-${script}-400`, wholeFont(art, language, 700), names);
    await add(`whole-${script}-400`, wholeFont(art, language, 400), signs);
  }
  return files;
}

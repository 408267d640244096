// Cuts each language's font down to the signs that it uses, as TrueType, which Bevy reads.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import { languages } from './languages.js';

/** For the languages' names, and for the names of the player's files. */
const SPARE = '@fontsource/noto-sans-sc/files/noto-sans-sc-chinese-simplified-WEIGHT-normal.woff2';

/** @type {(first: number, last: number) => string} */
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => String.fromCodePoint(first + index)).join('');

/** @param {string} path in `node_modules`, where WEIGHT stands for 400 or 700, and STYLE for Regular or Bold */
function read(path, weight = 400) {
  const file = path.replaceAll('WEIGHT', `${weight}`).replaceAll('STYLE', weight === 400 ? 'Regular' : 'Bold');
  return readFileSync(new URL(`../node_modules/${file}`, import.meta.url));
}

/**
 * @param {string} art the folder into which the build has put the game's own font
 * @returns {Promise<[string, Buffer][]>} contents by path
 */
export async function fonts(art) {
  const plain = `${range(32, 126)}·×–…`;
  /** @type {[string, string, number, string][]} */
  const wanted = [['names', SPARE, 400, languages.map(({ name }) => name).join('')], ['whole', SPARE, 400, range(32, 0x9fff) + range(0xff00, 0xffef)]];
  for (const { id, font, messages } of languages) {
    if (font) for (const weight of [400, 700]) wanted.push([id, font, weight, messages + plain]);
  }
  /** @type {[string, Buffer][]} */
  const files = [];
  for (const [name, font, weight, signs] of wanted) {
    files.push([`fonts/${name}-${weight}.ttf`, await subsetFont(read(font, weight), signs, { targetFormat: 'sfnt' })]);
  }
  const latin = plain + range(0xa0, 0xff) + range(0x2010, 0x2026) + '−' + languages.map(({ name, messages }) => name + messages).join('');
  for (const weight of [400, 700]) {
    const font = readFileSync(join(art, `noto-sans-${weight}.ttf`));
    files.push([`fonts/latin-${weight}.ttf`, await subsetFont(font, latin + latin.toUpperCase(), { targetFormat: 'sfnt' })]);
    if (weight === 400) files.push(['fonts/european-400.ttf', font]);
  }
  return files;
}

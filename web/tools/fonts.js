// Cuts Noto Sans SC down to the signs that the Chinese text uses, as TrueType, which Bevy reads.

import { readFileSync } from 'node:fs';
import subsetFont from 'subset-font';

/** @returns {Promise<[string, Buffer][]>} contents by path */
export async function chineseFonts() {
  const messages = readFileSync(new URL('../../assets/text/zh.ftl', import.meta.url), 'utf8');
  const ascii = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
  const source = new URL('../node_modules/@fontsource/noto-sans-sc/', import.meta.url);
  /** @type {[string, Buffer][]} */
  const files = [['fonts/LICENSE.txt', readFileSync(new URL('LICENSE', source))]];
  for (const weight of [400, 700]) {
    const whole = readFileSync(new URL(`files/noto-sans-sc-chinese-simplified-${weight}-normal.woff2`, source));
    files.push([`fonts/chinese-${weight}.ttf`, await subsetFont(whole, `${messages}${ascii}·`, { targetFormat: 'sfnt' })]);
  }
  return files;
}

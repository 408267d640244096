// What the web build needs of each file in assets/text.

import { readFileSync, readdirSync } from 'node:fs';

const FOLDER = new URL('../../assets/text/', import.meta.url);

/** English comes first. */
export const languages = readdirSync(FOLDER).filter((file) => file.endsWith('.ftl')).map((file) => {
  const messages = readFileSync(new URL(file, FOLDER), 'utf8').replaceAll('\r\n', '\n');
  // A browser breaks Thai lines by itself.
  const plain = messages.replaceAll('\u200b', '');
  const message = (/** @type {string} */ id) => plain.match(new RegExp(`^${id} = (.*)`, 'm'))?.[1];
  const attributes = (/** @type {string} */ id) => [...(plain.match(new RegExp(`^${id} =\\n( .*\\n)*`, 'm'))?.[0] ?? '').matchAll(/\.(\w+) = (.*)/g)];
  const field = (/** @type {string} */ name) => message(`language-${name}`)?.split(',')[0];
  const pageWords = {
    ...Object.fromEntries(attributes('page').map(([, id, text]) => [id, text])),
    challengesYou: message('challenges-you'),
    computerChallenges: message('computer-challenges'),
    beatTime: message('beat-time'),
    decimalSign: message('decimal-sign')?.match(/[.,]/)?.[0],
    animals: attributes('animal').map(([, , name]) => name).join('|') || undefined,
  };
  return { id: file.slice(0, -4), messages, name: field('name'), tag: field('tags'), font: field('web-font'), pageWords };
}).sort((a, b) => Number(b.id === 'english') - Number(a.id === 'english'));

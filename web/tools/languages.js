// What the web build needs of each file in assets/text.

import { readFileSync, readdirSync } from 'node:fs';

const FOLDER = new URL('../../assets/text/', import.meta.url);

/** The lines such as `.fox = Fox` under a message, by their names. */
function attributes(/** @type {string} */ messages, /** @type {string} */ id) {
  const block = messages.match(new RegExp(`^${id} =\\r?\\n( .*\\r?\\n)*`, 'm'))?.[0] ?? '';
  return Object.fromEntries([...block.matchAll(/\.(\w+) = (.*)/g)].map(([, name, text]) => [name, text]));
}

/** A challenge names an animal by its place in this list. */
const ANIMALS = attributes(readFileSync(new URL('english.ftl', FOLDER), 'utf8'), 'animal');

/** English comes first. */
export const languages = readdirSync(FOLDER).filter((file) => file.endsWith('.ftl')).map((file) => {
  const messages = readFileSync(new URL(file, FOLDER), 'utf8').replaceAll('\r\n', '\n');
  // A browser breaks Thai lines by itself.
  const plain = messages.replaceAll('\u200b', '');
  const message = (/** @type {string} */ id) => plain.match(new RegExp(`^${id} = (.*)`, 'm'))?.[1];
  const field = (/** @type {string} */ name) => message(`language-${name}`)?.split(',')[0];
  const pageWords = {
    ...attributes(plain, 'page'),
    challengesYou: message('challenges-you'),
    computerChallenges: message('computer-challenges'),
    beatTime: message('beat-time'),
    decimalSign: message('decimal-sign')?.match(/[.,]/)?.[0],
    animals: Object.values({ ...ANIMALS, ...attributes(plain, 'animal') }).join('|'),
  };
  return { id: file.slice(0, -4), messages, name: field('name'), tag: field('tags'), font: field('web-font'), pageWords };
}).sort((a, b) => Number(b.id === 'english') - Number(a.id === 'english'));

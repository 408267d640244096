// What the web build needs of each file in assets/text.

import { readFileSync, readdirSync } from 'node:fs';

const FOLDER = new URL('../../assets/text/', import.meta.url);

/** English comes first. */
export const languages = readdirSync(FOLDER).filter((file) => file.endsWith('.ftl')).map((file) => {
  const messages = readFileSync(new URL(file, FOLDER), 'utf8').replaceAll('\r\n', '\n');
  const field = (/** @type {string} */ name) => messages.match(new RegExp(`^language-${name} = ([^,\\n]*)`, 'm'))?.[1];
  const page = [...(messages.match(/^page =\n( .*\n)*/m)?.[0] ?? '').matchAll(/\.(\w+) = (.*)/g)];
  const pageWords = Object.fromEntries(page.map(([, id, text]) => [id, text]));
  return { id: file.slice(0, -4), messages, name: field('name'), tag: field('tags'), font: field('web-font'), pageWords };
}).sort((a, b) => Number(b.id === 'english') - Number(a.id === 'english'));

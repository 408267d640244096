// Prints the licences of all that goes into a build: node scripts/notices.mjs TARGET...
// The texts are the dependencies' own files, so this needs neither a network nor a tool to compile.

import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** @typedef {{ name: string, version: string, license: string, authors: string[], repository: string | null, source: string | null, manifest_path: string }} Crate */

const ART = `Tile faces are Twemoji, copyright Twitter, Inc. and other contributors, drawn at other sizes.
Licence: CC BY 4.0, https://creativecommons.org/licenses/by/4.0/
Source: https://github.com/jdecked/twemoji

The Mahjong faces are by FluffyStuff. Licence: CC0 1.0.
Source: https://github.com/FluffyStuff/riichi-mahjong-tiles

Noto Sans is copyright 2012 Google Inc. Licence: Apache 2.0, as the font itself states.

Rust's standard library is copyright The Rust Project Developers. Licence: MIT or Apache 2.0.`;
const WEB_FONTS = ['@fontsource/noto-sans-sc/LICENSE', '@fontsource/noto-sans-jp/LICENSE', '@fontsource/noto-sans-kr/LICENSE', '@expo-google-fonts/noto-sans-tc/LICENSE_FONT', '@expo-google-fonts/noto-sans-thai/LICENSE_FONT'];

const targets = process.argv.slice(2);

/** @param {string[]} args */
const cargo = (...args) => execFileSync('cargo', [...args, '--locked'], { encoding: 'utf8', maxBuffer: Infinity });
/** @param {string} path */
const read = (path) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n').trim();
/** @type {(heading: string, text: string) => void} */
const section = (heading, text) => console.log(`${'='.repeat(78)}\n${heading}\n\n${text}\n`);

/**
 * @param {string} folder
 * @returns {string[]}
 */
function licenceFiles(folder, wanted = /^(licen[cs]e|copying|copyright|notice|unlicense)/i) {
  const paths = readdirSync(folder).filter((name) => wanted.test(name)).sort().map((name) => join(folder, name));
  return paths.flatMap((path) => (statSync(path).isDirectory() ? licenceFiles(path, /./) : path));
}

const tree = cargo('tree', '--package=linkslide', '--edges=normal,no-proc-macro', '--prefix=none', ...targets.map((target) => `--target=${target}`));
const linked = new Set(tree.split('\n').map((line) => line.split(' ', 2).join(' ')));
/** @type {{ packages: Crate[] }} */
const { packages } = JSON.parse(cargo('metadata', '--format-version=1', ...targets.map((target) => `--filter-platform=${target}`)));
const crates = packages.filter(({ name, version, source }) => source && linked.has(`${name} v${version}`));

/** @type {Map<string, { text: string, owners: Set<string> }>} by their words, since many differ only in layout */
const licences = new Map();
/** @type {(owner: string, path: string) => void} */
function add(owner, path) {
  const text = read(path);
  const words = text.replace(/\s+/g, ' ');
  if (!licences.has(words)) licences.set(words, { text, owners: new Set() });
  licences.get(words)?.owners.add(owner);
}

for (const file of ['LICENSE-MIT', 'LICENSE-APACHE']) add('Linkslide', file);
if (targets[0].startsWith('wasm')) WEB_FONTS.forEach((file) => add(file.split('/')[1], join('web/node_modules', file)));
for (const { name, manifest_path } of crates) licenceFiles(dirname(manifest_path)).forEach((file) => add(name, file));

// The mark tells a browser that the text is UTF-8.
console.log('\ufeffLinkslide is licensed under MIT or Apache 2.0, as you choose. It includes the works below.\n');
section('Art, fonts and the standard library', ART);
const describe = (/** @type {Crate} */ { name, version, license, authors, repository }) =>
  [`${name} ${version}: ${license}`, authors.map((author) => author.replace(/\s*<.*/, '')).join(', '), repository].filter(Boolean).join('\n    ');
section('Libraries, with their licences, authors and sources', crates.map(describe).join('\n'));
for (const { text, owners } of licences.values()) section(`From ${[...owners].join(', ')}`, text);

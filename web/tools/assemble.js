// Puts the static site together: node assemble.js BINDINGS_FOLDER ART_FOLDER OUTPUT_FOLDER

import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { withAddress } from './address.js';
import { bundle } from './bundle.js';
import { firstFiles } from './first-files.js';
import { fonts } from './fonts.js';
import { languages } from './languages.js';

/** @typedef {Map<string, Buffer | string>} Files contents by path */

const [bindings, art, output] = process.argv.slice(2);
const source = fileURLToPath(new URL('../src', import.meta.url));

/**
 * @param {string} folder
 * @param {RegExp} names
 * @returns {[string, Buffer][]}
 */
function read(folder, names, prefix = '') {
  const wanted = readdirSync(folder).filter((name) => names.test(name)).sort();
  return wanted.map((name) => [prefix + name, readFileSync(join(folder, name))]);
}

/** @type {Files} */
const app = new Map([
  ...read(join(source, 'app'), /^synthesiser\.js$/),
  ...read(bindings, /\.wasm$/),
  ...read(join(bindings, 'searcher'), /\.wasm$/, 'searcher/'),
  ...read(join(art, 'pictures'), /\.(jpg|png)$/, 'pictures/'),
  ...read(join(source, '../../assets/text'), /(?<!english)\.ftl$/, 'text/'),
  ...(await fonts(art)),
]);
const [english, ...others] = languages;
for (const { id, pageWords } of others) app.set(`text/${id}.json`, JSON.stringify(pageWords));
const facts = { wasmBytes: app.get('linkslide_bg.wasm')?.length, firstFiles };
writeFileSync(join(bindings, 'build.js'), Object.entries(facts).map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`).join(''));
for (const script of ['main.js', 'searcher/main.js']) app.set(script, await bundle(join(source, 'app', script), join(bindings, dirname(script))));

/** @type {Files} */
const site = new Map([...read(source, /\.(html|jpg|js|webmanifest)$/), ...read(bindings, /^NOTICES\.txt$/), ...read(art, /^icon-\d+\.png$/)]);
const tags = Object.fromEntries(languages.map(({ id, tag }) => [tag, id]));
const page = String(site.get('index.html'))
  .replace('LANGUAGE_IDS', () => JSON.stringify(tags))
  .replace('ENGLISH_WORDS', () => JSON.stringify(english.pageWords))
  .replace('ENGLISH_TITLE', () => Reflect.get(english.pageWords, 'title'))
  .replace('ENGLISH_DESCRIPTION', () => Reflect.get(english.pageWords, 'description'));
site.set('index.html', withAddress(page, process.env.LINKSLIDE_URL?.trim() ?? ''));
site.set('icon.svg', readFileSync(join(source, '../../assets/art/app-icon.svg')));

const hash = createHash('sha256');
for (const [path, contents] of [...app, ...site]) hash.update(path).update(contents);
const folder = `app-${hash.digest('hex').slice(0, 12)}`;
for (const [path, contents] of app) site.set(`${folder}/${path}`, contents);

// A language's files and the whole fonts are stored only once a player has needed them.
const files = [...site.keys()].filter((path) => !/^index\.html$|^service-worker\.js$|^preview\.jpg$|\/text\/|\/fonts\/(?!latin|names)/.test(path));
site.set('index.html', String(site.get('index.html')).replaceAll('APP_FOLDER', folder));
site.set('service-worker.js', String(site.get('service-worker.js')).replace('BUILD_JSON', JSON.stringify({ folder, files })));

rmSync(output, { recursive: true, force: true });
for (const [path, contents] of site) {
  mkdirSync(dirname(join(output, path)), { recursive: true });
  writeFileSync(join(output, path), contents);
}
console.log(`Built ${output}/`);

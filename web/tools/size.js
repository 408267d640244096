// Measures what is fetched before the first move, and fails above the limit: node size.js FOLDER

import { readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { firstFiles } from './first-files.js';

const LIMIT = 3_300_000;

const site = process.argv[2];
const app = join(site, readdirSync(site).find((name) => name.startsWith('app-')) ?? '');
const code = readdirSync(app).filter((name) => /\.(js|wasm)$/.test(name));
const files = [
  ...['index.html', 'icon.svg', 'manifest.webmanifest'].map((name) => join(site, name)),
  ...[...code, ...firstFiles].map((name) => join(app, name)),
];

const params = { [constants.BROTLI_PARAM_LGWIN]: 24 };
const total = { raw: 0, gzip: 0, brotli: 0 };
/** @type {Record<string, typeof total>} */
const table = {};
for (const file of files) {
  const bytes = readFileSync(file);
  const sizes = {
    raw: bytes.length,
    gzip: gzipSync(bytes, { level: 9 }).length,
    brotli: brotliCompressSync(bytes, { params }).length,
  };
  table[basename(file)] = sizes;
  total.raw += sizes.raw;
  total.gzip += sizes.gzip;
  total.brotli += sizes.brotli;
}
console.table({ ...table, total });
if (total.brotli > LIMIT) {
  console.error(`${total.brotli} bytes of brotli come before the first move; the limit is ${LIMIT}.`);
  process.exitCode = 1;
}

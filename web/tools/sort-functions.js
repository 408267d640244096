// Puts like functions side by side in a wasm file, and drops their names: node sort-functions.js FILE
//
// Bevy has a copy of its generic code for each system, and copies compress better next to each other.

import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const file = process.argv[2];
const wasm = readFileSync(file);
// wasm-bindgen has sorted them by size. With a countdown in place of the hash that ends each name,
// the copies of one function go from the smallest to the largest.
const names = wasm.lastIndexOf('\x04name');
let count = wasm.length;
const counted = () => `::h${String(count--).padStart(16, '0')}`;
wasm.write(wasm.toString('latin1', names).replace(/::h[0-9a-f]{16}/g, counted), names, 'latin1');
writeFileSync(file, wasm);

// Binaryen's usual `-Oz` would make the file smaller, but its compressed size larger.
const passes = [
  '--dae', '--simplify-locals', '--optimize-instructions', '--coalesce-locals', '--reorder-locals', '--vacuum',
  '--duplicate-function-elimination', '--dae-optimizing', '--remove-unused-brs', '--remove-unused-names', '--merge-blocks',
  '--vacuum', '--duplicate-function-elimination', '--remove-unused-module-elements', '--reorder-functions-by-name', '--strip-debug',
];
const program = fileURLToPath(new URL('../node_modules/binaryen/bin/wasm-opt', import.meta.url));
execFileSync(process.execPath, [program, file, ...passes, '-o', file], { stdio: 'inherit' });

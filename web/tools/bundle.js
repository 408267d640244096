// Joins a script and its imports into one small file, which a browser gets in one round trip.

import { resolve } from 'node:path';
import { build } from 'esbuild';

/**
 * @param {string} script
 * @param {string} generated the folder with the modules that the build writes
 */
export async function bundle(script, generated) {
  /** @type {import('esbuild').Plugin} */
  const findGenerated = {
    name: 'generated',
    setup: (bundler) => bundler.onResolve({ filter: /^\.\/(build|linkslide)\.js$/ }, ({ path }) => ({ path: resolve(generated, path) })),
  };
  const { outputFiles } = await build({ entryPoints: [script], bundle: true, minify: true, format: 'esm', target: 'es2022', write: false, plugins: [findGenerated] });
  return outputFiles[0].text;
}

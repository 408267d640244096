// Serves a folder on localhost: node serve.js FOLDER PORT

import { serve } from './server.js';

const [folder, port] = process.argv.slice(2);
try {
  const { url } = await serve(folder, Number(port), '/');
  console.log(`Play at ${url} (Ctrl+C stops the server)`);
} catch (error) {
  console.error(`Cannot serve on port ${port}: ${/** @type {Error} */ (error).message}`);
  process.exitCode = 1;
}

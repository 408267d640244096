// Fetches the files of this build.

/** @param {string} file a path from this folder */
async function open(file) {
  const response = await fetch(new URL(file, import.meta.url));
  if (!response.ok) throw new Error(`${file}: HTTP ${response.status}`);
  return response;
}

/** @param {string} file */
export const download = async (file) => new Uint8Array(await (await open(file)).arrayBuffer());

/**
 * Compiles a wasm file as it comes in, which also lets the browser keep the compiled code. Throws
 * if the download fails; if only the compiling does, so does `module`.
 * @param {string} file
 * @param {number} length
 * @param {(share: number) => void} onProgress
 */
export async function compile(file, length, onProgress) {
  const response = await open(file);
  const copy = response.clone().body?.getReader();
  // Browsers stream only what the host calls wasm.
  const isNamed = response.headers.get('content-type') === 'application/wasm';
  const module = (async () => (isNamed ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer())))();
  module.catch(() => {});
  let received = 0;
  for (let chunk; (chunk = (await copy?.read())?.value);) onProgress((received += chunk.length) / length);
  if (received !== length) throw new Error('the file is cut off');
  return { module };
}

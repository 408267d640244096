// Fetches the files of this build.

/**
 * @param {string} file a path from this folder
 * @param {(bytes: number) => void} [onProgress] told how much has come so far
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function download(file, onProgress) {
  const response = await fetch(new URL(file, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${file}: HTTP ${response.status}`);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      received += chunk.length;
      onProgress?.(received);
      output.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
}

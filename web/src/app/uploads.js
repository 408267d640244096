// The player's own files, picked or dropped. They never leave the device. The browser decodes
// pictures, which spares the download a decoder for each format.

import * as game from './linkslide.js';

// The limits of `src/picture/decode.rs` and `src/text.rs`.
const MAX_SIDE = 2048;
const MAX_PIXELS = 200e6;
const MAX_BYTES = 200e6;
const MAX_TEXT_BYTES = 1e6;
const BACKING = '#fffaf0';

const input = /** @type {HTMLInputElement} */ (document.getElementById('file'));

/** @param {Blob} blob */
const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());

/**
 * Loading an image reads only its header.
 * @param {File} file
 * @returns {Promise<[number, number]>}
 */
function measure(file) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  return new Promise((resolve) => {
    image.onload = image.onerror = () => {
      URL.revokeObjectURL(image.src);
      resolve([image.naturalWidth, image.naturalHeight]);
    };
  });
}

/** @param {File} file */
async function asUprightJpeg(file) {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, MAX_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { willReadFrequently: true }));
  Object.assign(pen, { fillStyle: BACKING, imageSmoothingQuality: 'high' });
  pen.fillRect(0, 0, width, height);
  pen.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return bytesOf(await new Promise((resolve, reject) => canvas.toBlob((blob) => (blob ? resolve(blob) : reject()), 'image/jpeg', 0.9)));
}

/**
 * @param {File} file
 * @param {boolean} [asPicture] left out, the contents decide
 */
async function read(file, asPicture) {
  const start = await bytesOf(file.slice(0, MAX_TEXT_BYTES + 1)).catch(() => new Uint8Array());
  const isPicture = game.reading(file.name, start);
  if (!(asPicture ?? isPicture)) return game.textRead(file.name, start);
  const [width, height] = file.size > MAX_BYTES ? [0, 0] : await measure(file);
  const isAllowed = width > 0 && width * height <= MAX_PIXELS;
  const jpeg = isAllowed && (await asUprightJpeg(file).catch(() => {}));
  if (jpeg) game.photoRead(file.name, jpeg);
  else game.photoRefused(file.name, start, file.size, width, height);
}

/** @param {boolean} picture */
export function pick(picture) {
  // On a phone this type brings up the photo picker.
  input.accept = picture ? 'image/*' : '';
  input.value = '';
  input.onchange = () => input.files?.[0] && read(input.files[0], picture || undefined);
  input.click();
}

export function acceptDrops() {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) read(file);
  });
}

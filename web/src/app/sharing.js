// Gives text to a friend: by the share sheet, by the clipboard, or else for the player to copy.

import { canvas } from './canvas.js';
import { words } from './cover.js';
import { addressOf } from './history.js';
import * as game from './linkslide.js';

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById('copy'));
const [label, field, button] = /** @type {[HTMLElement, HTMLTextAreaElement, HTMLElement]} */ (/** @type {unknown} */ ([...dialog.children]));

/**
 * A frame's own address may be private or change with each upload, as on itch.io.
 * @param {string} code
 * @returns {string} a link to the round, or the code alone if no address will do
 */
export function shareable(code) {
  if (window.top === window) return addressOf(code);
  const published = document.querySelector('meta[property="og:url"]')?.getAttribute('content');
  return published ? `${published}#${code}` : code;
}

/** @param {string} text */
function show(text) {
  [label.textContent, field.value, button.textContent] = [words().selectAndCopy, text, words().close];
  button.onclick = putAway;
  dialog.onclose = () => canvas.focus();
  dialog.showModal();
  field.style.height = '0';
  field.style.height = `${field.scrollHeight}px`;
  field.select();
}

export function putAway() {
  document.querySelectorAll('dialog').forEach((open) => open.close());
}

/**
 * A frame from another origin is refused the clipboard, and plain HTTP has none.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    game.copied();
  } catch {
    show(text);
  }
}

/** @param {string} text */
export function share(text) {
  if (!navigator.share) return copy(text);
  return navigator.share({ text }).catch((error) => (error.name === 'AbortError' ? undefined : copy(text)));
}

// Asks for the player's name in a real field, since a canvas cannot raise a phone's keyboard.

import { canvas } from './canvas.js';
import { words } from './cover.js';
import * as game from './linkslide.js';

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById('name'));
const [label, field, button] = /** @type {[HTMLElement, HTMLInputElement, HTMLElement]} */ (/** @type {unknown} */ ([...dialog.children[0].children]));

/** @param {string} name the present one */
export function askName(name) {
  [label.textContent, field.value, button.textContent] = [words().yourName, name, words().done];
  field.oninput = () => game.named(field.value);
  dialog.onclose = () => canvas.focus();
  if (!dialog.open) dialog.showModal();
  field.select();
}

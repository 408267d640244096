// Real, hidden elements that say what the canvas shows, for screen readers and for the Tab key.

import { canvas } from './canvas.js';
import { followLanguage } from './cover.js';
import { runArmed } from './gestures.js';
import * as game from './linkslide.js';

/**
 * @typedef {{ id: string, role: 'text' | 'button' | 'switch' | 'cell', name: string, on: boolean | null, disabled: boolean, focused: boolean }} Item
 * @typedef {{ language: string, items: Item[], board: { name: string, rows: Item[][] } | null, news: [number, string] }} Narration
 */

const [screen, page, board, news] = ['screen', 'page', 'board', 'news'].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));
const STATES = { text: '', button: 'aria-pressed', switch: 'aria-checked', cell: 'aria-selected' };

/** @type {Map<string, HTMLElement>} Elements are kept by id, or a screen reader would lose its place. */
let elements = new Map();
let toldNews = 0;
/** @type {string | undefined} */
let gameFocus;

/**
 * @param {Element} element
 * @param {string} name
 * @param {unknown} value nothing removes the attribute
 */
function set(element, name, value) {
  if (value === null || value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/**
 * Moves no element that is already in its place, since that would take its focus away.
 * @param {Element} parent
 * @param {Element[]} children
 */
function arrange(parent, children) {
  for (const old of [...parent.children]) if (!children.includes(old)) old.remove();
  children.forEach((child, index) => parent.children[index] === child || parent.insertBefore(child, parent.children[index] ?? null));
}

/** @param {string} json */
export function narrate(json) {
  /** @type {Narration} */
  const { language, items, board: grid, news: [number, text] } = JSON.parse(json);
  const [old, hadFocus] = [elements, screen.contains(document.activeElement)];
  elements = new Map();
  const reuse = (/** @type {string} */ id, /** @type {string} */ tag) => {
    const element = old.get(id) ?? document.createElement(tag);
    elements.set(id, element);
    return element;
  };
  const show = (/** @type {Item} */ { id, role, name, on, disabled }) => {
    const element = reuse(id, { text: 'p', cell: 'div', button: 'button', switch: 'button' }[role]);
    if (element.textContent !== name) element.textContent = name;
    if (role === 'text') return element;
    set(element, 'data-id', id);
    set(element, 'role', role === 'cell' ? 'gridcell' : role);
    set(element, STATES[role], on);
    set(element, 'aria-disabled', disabled || null);
    return element;
  };

  arrange(page, items.map(show));
  const cells = grid?.rows.flat() ?? [];
  arrange(board, (grid?.rows ?? []).map((cells, index) => {
    const row = reuse(`row ${index}`, 'div');
    set(row, 'role', 'row');
    arrange(row, cells.map(show));
    return row;
  }));
  // The board is one stop for the Tab key.
  const stop = cells.find(({ focused }) => focused) ?? cells[0];
  for (const cell of cells) set(/** @type {Element} */ (elements.get(cell.id)), 'tabindex', cell === stop ? 0 : -1);
  board.hidden = !grid;
  set(board, 'aria-label', grid?.name);
  if (language) followLanguage(language);
  if (toldNews !== (toldNews = number)) news.replaceChildren(Object.assign(document.createElement('p'), { textContent: text }));

  const focus = [...cells, ...items].find(({ focused }) => focused)?.id;
  const hasMoved = gameFocus !== (gameFocus = focus) && focus !== undefined;
  if (hadFocus && (hasMoved || !screen.contains(document.activeElement))) (elements.get(focus ?? stop?.id ?? '') ?? canvas).focus();
}

/** @param {Event} event */
const idOf = ({ target }) => (target instanceof HTMLElement ? target.dataset.id : undefined);

/** @param {string | undefined} id */
function activate(id) {
  if (id === undefined) return;
  runArmed(id);
  game.activated(id);
}

/**
 * The engine listens only on the canvas, so keys go on to it, except those that the browser acts on.
 * @param {KeyboardEvent} event
 */
function passOn(event) {
  const isChoice = ['Enter', ' '].includes(event.key);
  if (isChoice && board.contains(/** @type {Node} */ (event.target)) && event.type === 'keydown') activate(idOf(event));
  if (!isChoice && event.key !== 'Tab' && !canvas.dispatchEvent(new KeyboardEvent(event.type, event))) event.preventDefault();
}

export function watchElements() {
  screen.addEventListener('click', (event) => activate(idOf(event)));
  screen.addEventListener('focusin', (event) => game.focused(idOf(event) ?? ''));
  screen.addEventListener('keydown', passOn);
  screen.addEventListener('keyup', passOn);
  // The player has left the game only when the focus is neither on the canvas nor on these elements.
  const isOurs = (/** @type {EventTarget | null} */ target) => target instanceof Node && (target === canvas || screen.contains(target));
  addEventListener('blur', (event) => event.target === canvas && isOurs(event.relatedTarget) && event.stopImmediatePropagation(), { capture: true });
  addEventListener('blur', () => screen.contains(document.activeElement) && canvas.dispatchEvent(new FocusEvent('blur')));
  screen.addEventListener('focusin', () => canvas.dispatchEvent(new FocusEvent('focus')));
}

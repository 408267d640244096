// The sheet over the canvas: progress while the game loads, and words when it fails.

/** @type {() => Record<string, string>} The `page` message of the language in use. */
export const words = Reflect.get(window, 'pageWords');

/** The id of the language that the player has chosen, or else of the browser's. */
export const language = words().id;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const hasFailed = () => element('cover').classList.contains('failed');

/** @param {number} share from 0 to 1 */
export function showProgress(share) {
  if (hasFailed()) return;
  element('progress').setAttribute('value', String(share));
  element('message').textContent = share < 1 ? `${words().loading} ${Math.floor(share * 100)}%` : words().starting;
}

export function lift() {
  element('cover').hidden = !hasFailed();
}

/**
 * Only the first failure is shown: the later ones follow from it.
 * @param {'noWebGl' | 'noWasm' | 'download' | 'graphicsLost' | 'crash'} kind
 * @param {unknown} [detail]
 */
export function fail(kind, detail = '') {
  if (hasFailed()) return;
  element('cover').classList.add('failed');
  element('message').textContent = words()[kind];
  element('reload').textContent = words().reload;
  element('detail').textContent = String(detail).slice(0, 400);
  element('progress').hidden = true;
  element('cover').hidden = element('reload').hidden = false;
}

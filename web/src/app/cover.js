// The sheet over the canvas: progress while the game loads, and words when it fails.

const MESSAGES = {
  starting: 'Starting…',
  noWebGl: 'Linkslide needs WebGL2, which this browser lacks or has turned off. Turn on hardware acceleration, or try a current Firefox, Chrome or Safari.',
  noWasm: 'This browser cannot run the game. Try a current Firefox, Chrome or Safari.',
  download: 'The game could not be downloaded. Check your connection and reload.',
  graphicsLost: 'The browser took the graphics away from the game. Reload to go on.',
  crash: 'Sorry, the game has stopped because of an error. Reload to go on.',
};

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const hasFailed = () => element('cover').classList.contains('failed');

/** @param {number} share from 0 to 1 */
export function showProgress(share) {
  if (hasFailed()) return;
  element('progress').setAttribute('value', String(share));
  element('message').textContent = share < 1 ? `Loading… ${Math.floor(share * 100)}%` : MESSAGES.starting;
}

export function lift() {
  element('cover').hidden = !hasFailed();
}

/**
 * Only the first failure is shown: the later ones follow from it.
 * @param {Exclude<keyof typeof MESSAGES, 'starting'>} kind
 * @param {unknown} [detail]
 */
export function fail(kind, detail = '') {
  if (hasFailed()) return;
  element('cover').classList.add('failed');
  element('message').textContent = MESSAGES[kind];
  element('detail').textContent = String(detail).slice(0, 400);
  element('progress').hidden = true;
  element('cover').hidden = element('reload').hidden = false;
}

// Sizes the canvas, and decides which input is the game's and which stays the browser's.

export const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById('game'));

/** Keys that would scroll the page, or leave it. */
const GAME_KEYS = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', ' ', 'Backspace'];

/** @returns {number | undefined} the longest side that can be drawn; nothing without WebGL2 */
export function textureLimit() {
  const gl = document.createElement('canvas').getContext('webgl2');
  const limit = gl?.getParameter(gl.MAX_TEXTURE_SIZE);
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
  return limit;
}

/** @param {number} limit */
export function fillViewport(limit) {
  // Under a browser's phone emulation this measure disagrees with `devicePixelRatio`, and every
  // press would miss. Without it winit multiplies by the ratio itself, as it does on Safari.
  Reflect.deleteProperty(ResizeObserverEntry.prototype, 'devicePixelContentBoxSize');
  const fit = () => {
    const longest = Math.max(innerWidth, innerHeight) * devicePixelRatio;
    canvas.style.setProperty('--fit', String(longest > limit ? (limit - 1) / longest : 1));
  };
  addEventListener('resize', fit);
  fit();
}

/** @type {number | undefined} */
let inputTime;

/** The milliseconds since the latest key or pointer event, or 0 if none has come since the last call. */
export function inputAge() {
  const age = inputTime === undefined ? 0 : performance.now() - inputTime;
  inputTime = undefined;
  return age;
}

export function claimInput() {
  for (const type of ['keydown', 'pointerdown', 'pointermove', 'pointerup']) {
    addEventListener(type, ({ timeStamp }) => (inputTime = timeStamp), { capture: true });
  }
  // No style stops the loupe that iOS shows for a tap and a hold, but a cancelled touch does.
  for (const type of ['contextmenu', 'wheel', 'gesturestart', 'touchstart']) {
    canvas.addEventListener(type, (event) => event.preventDefault(), { passive: false });
  }
  canvas.addEventListener('pointerdown', () => canvas.focus());
  canvas.addEventListener('keydown', (event) => {
    const isShortcut = event.altKey || event.ctrlKey || event.metaKey;
    if (GAME_KEYS.includes(event.key) && !isShortcut) event.preventDefault();
  });
}

// The save's blobs in local storage, which holds only text. A failure is thrown as a string, which
// the game shows.

const PREFIX = 'linkslide/';
/** It is no part of the save, since it is true of this browser only. */
const WARNED = 'linkslide-warned';

let hasAskedToKeep = false;
/**
 * Each move looks whether another tab has changed the save, which may be a megabyte long.
 * @type {Map<string, { text: string, bytes: Uint8Array }>}
 */
const lastLoaded = new Map();

/**
 * @template T
 * @param {() => T} access
 */
function inWords(access) {
  try {
    return access();
  } catch (error) {
    throw /** @type {Error} */ (error).message;
  }
}

export const names = () => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));

/** @param {string} name */
export function load(name) {
  const text = inWords(() => localStorage.getItem(PREFIX + name));
  if (text === null) return undefined;
  const last = lastLoaded.get(name);
  if (last?.text === text) return last.bytes;
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index += 1) bytes[index] = text.charCodeAt(index);
  lastLoaded.set(name, { text, bytes });
  return bytes;
}

/**
 * One character for each byte.
 * @param {string} name
 * @param {Uint8Array} [bytes] nothing removes the blob
 */
export function store(name, bytes) {
  let text = '';
  for (let start = 0; bytes && start < bytes.length; start += 8192) {
    // Spreading the bytes would take seven times as long.
    text += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(start, start + 8192));
  }
  inWords(() => (bytes ? localStorage.setItem(PREFIX + name, text) : localStorage.removeItem(PREFIX + name)));
}

/** An iPad calls itself a Mac, but has a touch screen. */
const isIos = () => /iPhone|iPad/.test(navigator.userAgent) || (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

/**
 * Asks the browser, once a visit, not to delete the save when it runs short of room.
 * @param {(isIos: boolean) => void} advise called if it will not promise that, unless the player knows
 */
export async function keep(advise) {
  if (hasAskedToKeep) return;
  hasAskedToKeep = true;
  try {
    const isKept = await navigator.storage?.persist?.().catch(() => false);
    const isOnHomeScreen = matchMedia('(display-mode: standalone)').matches;
    if (!isKept && !localStorage.getItem(WARNED)) advise(isIos() && !isOnHomeScreen);
  } catch {
    // With no storage at all, the game says already that nothing is saved.
  }
}

/** Safari, and any browser on iOS, keeps what a frame on another site stores only until it closes. */
export function endsWithBrowser() {
  const isOnOtherSite = [...(location.ancestorOrigins ?? [])].some((origin) => origin !== location.origin);
  return isOnOtherSite && navigator.vendor.startsWith('Apple');
}

export function noteAdvice() {
  try {
    localStorage.setItem(WARNED, 'yes');
  } catch {
    // The advice then comes again on another visit.
  }
}

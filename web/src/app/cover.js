// The sheet over the canvas: progress and any challenge while the game loads, and words when it fails.

import { readRuns } from './challenge.js';

/**
 * The page's own words, which `index.html` fetches.
 * @type {{ language: string, words: Record<string, string>, loaded: Promise<void>, load: () => Promise<void>, show: () => void }}
 */
export const pageText = Reflect.get(window, 'pageText');

/** The `page` message of the language in use. */
export const words = () => pageText.words;

/** @param {string} tag of the language that the game now speaks */
export function followLanguage(tag) {
  if (tag === document.documentElement.lang) return;
  document.documentElement.lang = tag;
  pageText.load();
}

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const hasFailed = () => element('cover').classList.contains('failed');

/** @param {number} share from 0 to 1 */
export function showProgress(share) {
  if (hasFailed()) return;
  element('progress').setAttribute('value', String(share));
  element('message').textContent = share < 1 ? `${words().loading} ${Math.floor(share * 100)}%` : words().starting;
}

/** @param {number} millis */
function asRaceTime(millis) {
  const minutesToTenths = new Date(millis).toISOString().slice(14, 21).replace('.', words().decimalSign);
  const hours = Math.floor(millis / 3_600_000);
  return hours ? `${hours}:${minutesToTenths}` : minutesToTenths.replace(/^0/, '');
}

/**
 * Says what the challenge's own page will: who challenges, and the time to beat.
 * @param {string} code from the address
 */
export function greet(code) {
  const runs = readRuns(code);
  if (runs.length === 0) return;
  const leader = runs.reduce((best, run) => (run.millis < best.millis ? run : best));
  const sender = runs[0].isComputer ? leader : runs[0];
  const name = sender.name || (words().animals.split('|')[sender.animal] ?? '');
  element('challenger').textContent = words()[sender.isComputer ? 'computerChallenges' : 'challengesYou'].replace('{ $name }', () => name);
  element('beat').textContent = words().beatTime.replace('{ $time }', asRaceTime(leader.millis));
  element('greeting').hidden = false;
}

export function lift() {
  element('greeting').hidden = true;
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
  element('message').dataset.word = kind;
  pageText.show();
  element('detail').textContent = String(detail).slice(0, 400);
  element('progress').hidden = true;
  element('cover').hidden = element('reload').hidden = false;
}

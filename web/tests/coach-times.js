// A benchmark, which `scripts/web bench` runs: the time from the last press until the coach's sentence
// has been drawn. A press skips the celebration, so the result is not waited for.

import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { anyLink, newTab, until } from './harness.js';

const DEVICE = { serviceWorkers: 'block', reducedMotion: 'reduce', permissions: ['clipboard-read', 'clipboard-write'] };
const RUNS = 3;
const KEYS = { U: 'ArrowUp', D: 'ArrowDown', L: 'ArrowLeft', R: 'ArrowRight' };
const WAYS = { U: [0, 1], D: [0, -1], L: [1, 0], R: [-1, 0] };

/** The fewest moves that bring these pieces home without moving the locked cells. */
function bringHome(cells, side, pieces, locked) {
  const start = [0, ...pieces].map((piece) => cells.indexOf(piece));
  const queue = [[start, '']];
  const seen = new Set([`${start}`]);
  for (const [[gap, ...places], moves] of queue) {
    if (places.every((place, index) => place === pieces[index] - 1)) return moves;
    for (const [letter, [across, down]] of Object.entries(WAYS)) {
      const col = (gap % side) + across;
      const from = gap + across + down * side;
      if (col < 0 || col >= side || from < 0 || from >= cells.length || locked.has(from)) continue;
      const next = [from, ...places.map((place) => (place === from ? gap : place))];
      if (!seen.has(`${next}`)) queue.push([next, moves + letter]);
      seen.add(`${next}`);
    }
  }
}

/** Solves a square board as a beginner does, with a few wasted moves at the start. */
function solveByRows(rows) {
  const side = rows.length;
  const cells = rows.flat();
  const groups = [];
  for (let row = 0; row < side - 2; row++) {
    for (let col = 1; col < side - 1; col++) groups.push([row * side + col]);
    groups.push([row * side + side - 1, row * side + side]);
  }
  for (let col = 1; col < side - 1; col++) groups.push([(side - 2) * side + col, (side - 1) * side + col]);
  groups.push([(side - 1) * side - 1, (side - 1) * side, side * side - 1]);
  const locked = new Set();
  let moves = (cells.indexOf(0) < side ? 'UD' : 'DU').repeat(5);
  for (const pieces of groups) {
    for (const letter of bringHome(cells, side, pieces, locked)) {
      const gap = cells.indexOf(0);
      const from = gap + WAYS[letter][0] + WAYS[letter][1] * side;
      [cells[gap], cells[from]] = [cells[from], 0];
      moves += letter;
    }
    for (const piece of pieces) locked.add(piece - 1);
  }
  return [...moves];
}

/** A 10×10 that is so many random moves from solved. */
function shuffled(moves) {
  const cells = Array.from({ length: 100 }, (_, index) => (index + 1) % 100);
  for (let gap = 99; moves > 0; moves--) {
    const [across, down] = Object.values(WAYS)[Math.floor(Math.random() * 4)];
    const [col, row] = [(gap % 10) + across, Math.floor(gap / 10) + down];
    if (Math.min(col, row) < 0 || Math.max(col, row) > 9) continue;
    [cells[gap], cells[10 * row + col]] = [cells[10 * row + col], 0];
    gap = 10 * row + col;
  }
  return Array.from({ length: 10 }, (_, row) => cells.slice(10 * row, 10 * row + 10));
}

async function timeUntilSaid(tab, pattern, act) {
  const start = performance.now();
  await act();
  await until(() => `${pattern} in ${tab.state.texts}`, () => tab.state.texts.some((text) => pattern.test(text)));
  return performance.now() - start;
}

function report(name, times) {
  times.sort((a, b) => a - b);
  console.log(`${name}: median ${times[times.length >> 1].toFixed(0)} ms, at most ${times.at(-1).toFixed(0)} ms`);
}

async function paste(tab, text) {
  await tab.load('');
  await tab.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await tab.button('open');
  await tab.rest((state) => 'paste' in state.buttons);
}

test('Classic, with an undo, so that the review has to search', async (t) => {
  const tab = await (await newTab(t, DEVICE)).load('');
  for (const name of ['link-setup', 'preset-classic', 'play']) await tab.button(name);
  const times = [];
  while (times.length < RUNS) {
    await tab.rest((state) => state.menu === 'Closed');
    await tab.linkOnce();
    await tab.button('undo');
    await tab.rest((state) => !state.board.split(/\s/).includes('0'));
    await tab.linkOnce();
    await sleep(4000);
    while (tab.rows.flat().filter(Boolean).length > 2) await tab.linkOnce();
    const [first, second] = anyLink(tab.rows);
    await tab.press(tab.point(first));
    await tab.rest();
    times.push(await timeUntilSaid(tab, /Practise these|Find the link/, async () => {
      await tab.press(tab.point(second));
      await until(() => 'the win', () => !tab.rows.flat().some(Boolean));
      await tab.page.keyboard.press('q');
    }));
    await tab.button('play-again');
  }
  report('Classic', times);
});

test('a 4×4, in a race', async (t) => {
  const tab = await (await newTab(t, DEVICE)).load('');
  for (const name of ['races', 'slide-rival-1']) await tab.button(name);
  const times = [];
  while (times.length < RUNS) {
    await tab.rest((state) => state.menu === 'Closed');
    const moves = solveByRows(tab.rows);
    for (const move of moves.slice(0, -1)) await tab.page.keyboard.press(KEYS[move]);
    await tab.rest(() => tab.rows.flat().filter((piece, index) => piece !== index + 1).length === 2);
    times.push(await timeUntilSaid(tab, /more than par|your usual/, async () => {
      await tab.page.keyboard.press(KEYS[moves.at(-1)]);
      await until(() => 'the win', () => tab.rows.flat().at(-1) === 0);
      await tab.page.keyboard.press('q');
    }));
    await tab.button('next-rival' in tab.state.buttons ? 'next-rival' : 'new-board');
  }
  report('4×4', times);
});

test('a pasted 10×10 solve', async (t) => {
  const tab = await newTab(t, DEVICE);
  const times = [];
  while (times.length < RUNS) {
    const rows = shuffled(200_000);
    await paste(tab, `${rows.map((row) => row.join(' ')).join('/')} ${solveByRows(rows).join('')}`);
    times.push(await timeUntilSaid(tab, /^Best found: /, () => tab.press(tab.state.buttons.paste)));
  }
  report('10×10', times);
});

// Chromium, a static host for the real build under a sub-path, and the game's account of itself.

import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { PNG } from 'pngjs';
import { serve } from '../tools/server.js';

/** The way between the title and *More ways to play*, for the buttons that only one of them may have. */
const DETOURS = [
  { from: 'Home', by: 'more-ways', names: ['levels', 'arcade', 'riddles', 'races', 'link-setup', 'speed', 'slide-riddles', 'slide-races', 'slide-setup', 'records', 'open', 'rules'] },
  { from: 'Ways', by: 'back', names: ['link-play', 'link-continue', 'slide-play', 'slide-continue', 'settings'] },
];

export const DIST = fileURLToPath(new URL('../../dist', import.meta.url));
export const PHONE = { viewport: { width: 390, height: 760 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
/** Only a hang takes this long. */
const PATIENCE = 120_000;
const FLAGS = [
  '--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic',
  '--disable-background-networking', '--disable-component-update', '--disable-sync',
  // A name for our own server that the browser does not take to be secure.
  '--host-resolver-rules=MAP plain.test 127.0.0.1',
];

/** The codes and boards that the native tests pin too. */
export const PINS = readFileSync(new URL('../../crates/core/tests/codes.tsv', import.meta.url), 'utf8')
  .split('\n').filter((line) => line && !line.startsWith('#')).map((line) => line.split('\t'));

/** A board of 12 by 2, which an upright phone turns. */
export const [WIDE_LINK] = PINS.find(([code]) => code.startsWith('L1-0C2'));

export const isIvory = ([red, green, blue]) => red > 235 && green > 220 && blue > 190;

export async function until(what, condition) {
  for (const start = Date.now(); !(await condition()); await sleep(40)) {
    assert(Date.now() - start < PATIENCE, `never came: ${what()}`);
  }
}

/** Opens a tab that closes with the test. It has yet to go anywhere. */
export async function newTab(t, { folder = DIST, index, ...device } = {}) {
  const { server, url } = await serve(folder, 0, '/games/linkslide/', index);
  const executablePath = process.env.CHROMIUM ?? execSync('command -v chromium').toString().trim();
  const browser = await chromium.launch({ executablePath, args: FLAGS });
  const context = await browser.newContext({ viewport: { width: 960, height: 640 }, ...device });
  context.setDefaultTimeout(PATIENCE);
  const unplug = () => {
    server.close();
    server.closeAllConnections();
  };
  t.after(async () => {
    await browser.close();
    unplug();
  });
  return Object.assign(await Tab.open(context, url, device.hasTouch), { unplug });
}

export class Tab {
  state = {};
  /** Console errors, failed requests and requests to other hosts. */
  faults = [];

  static async open(context, url, touch) {
    const tab = Object.assign(new Tab(), { context, url, touch, page: await context.newPage() });
    await tab.page.exposeFunction('linkslideProbe', (json) => void (tab.state = JSON.parse(json)));
    tab.page.on('console', (line) => line.type() === 'error' && tab.faults.push(line.text()));
    // Playwright catches file dialogs only while something listens, and a click can overtake a new listener.
    tab.page.on('filechooser', () => {});
    tab.page.on('pageerror', (error) => tab.faults.push(String(error)));
    context.on('response', (reply) => reply.status() >= 400 && tab.faults.push(`${reply.status()} ${reply.url()}`));
    context.on('request', (request) => /^(blob:|data:)/.test(request.url()) || request.url().startsWith(url) || tab.faults.push(request.url()));
    return tab;
  }

  async load(path = '') {
    await this.page.goto('about:blank');
    this.state = {};
    await this.page.goto(this.url + path);
    return this.started();
  }

  async reload() {
    await this.page.reload();
    this.state = {};
    return this.started();
  }

  async started() {
    await this.page.waitForSelector('#cover[hidden], #cover.failed', { state: 'attached' });
    assert(await this.page.isHidden('#cover'), await this.page.textContent('#cover'));
    await this.rest();
    return this;
  }

  rest(condition = () => true) {
    return until(() => `${condition} in ${JSON.stringify(this.state)}`, () => this.state.resting && condition(this.state));
  }

  says(words) {
    return until(() => `"${words}" in ${this.state.texts}`, () => this.state.texts?.some((text) => text.includes(words)));
  }

  get rows() {
    return this.state.board.split(/[\n/]/).map((row) => row.split(' ').map(Number));
  }

  /** A point in a cell, `aside` cells right of its centre as the player sees it. */
  point([col, row], aside = 0) {
    const { origin, cell, cell_height, turned } = this.state;
    const [x, y] = turned ? [row, col] : [col, row];
    return [origin[0] + (x + aside + 0.5) * cell, origin[1] + (y + 0.5) * cell_height];
  }

  press([x, y]) {
    return this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y);
  }

  /** A mode that is not on the title yet is under *More ways to play*. */
  async button(name) {
    for (const { from, by, names } of DETOURS) {
      if (!names.includes(name)) continue;
      await this.rest((state) => name in state.buttons || state.menu === from);
      if (!(name in this.state.buttons)) await this.press(this.state.buttons[by]);
    }
    await this.rest((state) => name in state.buttons);
    await this.press(this.state.buttons[name]);
  }

  /** A function from a point on the page to its colour now. */
  async pixels() {
    const { width, data } = PNG.sync.read(await this.page.screenshot({ scale: 'css' }));
    return ([x, y]) => [...data.subarray(4 * (Math.round(y) * width + Math.round(x))).subarray(0, 3)];
  }

  /** Every full cell shows a tile, and no empty one does. */
  async assertTilesAreDrawn() {
    if (!this.touch) await this.page.mouse.move(1, 1);
    await until(() => 'tiles that match the board', async () => {
      const color = await this.pixels();
      return this.rows.every((faces, row) => faces.every((face, col) => isIvory(color(this.point([col, row], -0.42))) === (face !== 0)));
    });
  }

  /** Links whichever pair a plain search finds first. */
  async linkOnce() {
    const before = this.state.board;
    for (const cell of anyLink(this.rows)) await this.press(this.point(cell));
    await this.rest((state) => state.board !== before);
  }

  /** Plays the shortest solution of `8 2 0/4 6 1/3 7 5`, and tells `onMove` where the gap is. */
  async winSmallSlide(onMove = () => {}) {
    let gap = [2, 0];
    for (const [index, letter] of [...'RRUULDLDRURDLULDRULURDLU'].entries()) {
      const [dx, dy] = { R: [-1, 0], L: [1, 0], U: [0, 1], D: [0, -1] }[letter];
      gap = [gap[0] + dx, gap[1] + dy];
      await this.press(this.point(gap));
      await this.rest(() => this.rows[gap[1]][gap[0]] === 0);
      await onMove(index, gap);
    }
    await this.rest((state) => state.menu === 'Result');
  }

  async winLink() {
    while (this.rows.flat().some(Boolean)) await this.linkOnce();
    await this.rest((state) => state.menu === 'Result');
  }
}

export function anyLink(rows) {
  const inside = (col, row) => col >= -1 && row >= -1 && col <= rows[0].length && row <= rows.length;
  const search = (start, [col, row], legs) => {
    for (const [dx, dy] of legs ? [[1, 0], [0, 1], [-1, 0], [0, -1]] : []) {
      for (let x = col + dx, y = row + dy; inside(x, y); x += dx, y += dy) {
        const face = rows[y]?.[x];
        if (face === rows[start[1]][start[0]] && `${[x, y]}` !== `${start}`) return [start, [x, y]];
        if (face) break;
        const found = search(start, [x, y], legs - 1);
        if (found) return found;
      }
    }
  };
  const tiles = rows.flatMap((faces, row) => faces.flatMap((face, col) => (face ? [[col, row]] : [])));
  return tiles.map((tile) => search(tile, tile, 3)).find(Boolean);
}

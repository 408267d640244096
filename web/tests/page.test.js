import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { DIST, PHONE, PINS, Tab, WIDE_LINK, newTab, until } from './harness.js';

const [SMALL_LINK] = PINS[0];

async function assertFails(tab, words) {
  await tab.page.waitForSelector('#reload:not([hidden])');
  assert.match(await tab.page.textContent('#message'), words);
}

const caches = (tab) => tab.page.evaluate(() => navigator.serviceWorker.controller && caches.keys());

test('it plays offline after one visit, and a new build replaces the old once no page runs that', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'linkslide-'));
  t.after(() => rmSync(folder, { recursive: true }));
  cpSync(DIST, folder, { recursive: true });
  const tab = await (await newTab(t, { folder })).load();
  t.diagnostic(`first playable frame after ${await tab.page.evaluate(() => Math.round(performance.getEntriesByName('playable')[0].startTime))} ms`);
  await until(() => 'a stored build', async () => (await caches(tab))?.length === 1);
  const devtools = await tab.context.newCDPSession(tab.page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'), []);

  const old = readdirSync(folder).find((name) => name.startsWith('app-'));
  renameSync(join(folder, old), join(folder, 'app-next'));
  for (const file of ['index.html', 'service-worker.js'].map((name) => join(folder, name))) {
    writeFileSync(file, readFileSync(file, 'utf8').replaceAll(old, 'app-next'));
  }
  const newer = await (await Tab.open(tab.context, tab.url)).load();
  await newer.page.evaluate(() => navigator.serviceWorker.ready.then((registration) => registration.update()));
  await until(() => 'both builds', async () => (await caches(newer))?.length === 2);
  await newer.reload();
  const picture = `${tab.url}${old}/pictures/koi.jpg`;
  assert.equal(await tab.page.evaluate((picture) => fetch(picture).then(({ status }) => status), picture), 200);
  await newer.page.close();

  const fetched = [];
  tab.page.on('request', (request) => fetched.push(request.url()));
  await tab.load();
  await until(() => 'only the new build', async () => `${await caches(tab)}` === `linkslide ${tab.url} app-next`);
  assert.deepEqual(tab.faults, []);

  tab.unplug();
  await devtools.send('Network.clearBrowserCache');
  await tab.load(`index.html#${SMALL_LINK}`);
  await tab.reload();
  await tab.assertTilesAreDrawn();
  await tab.linkOnce();
  assert(fetched.some((url) => url.includes('app-next')) && !fetched.some((url) => url.includes(old)));
});

test('progress shows at once, and a failed download is explained and can be retried', async (t) => {
  const tab = await newTab(t, { serviceWorkers: 'block' });
  const held = new Promise((resolve) => tab.page.route('**/*.wasm', resolve, { times: 1 }));
  await tab.page.goto(tab.url);
  assert.equal(await tab.page.title(), 'Linkslide: Onet and the 15-puzzle');
  assert(await tab.page.isVisible('#progress'));
  await (await held).abort();
  await assertFails(tab, /could not be downloaded/);

  await tab.page.route('**/main.js', (route) => route.abort(), { times: 1 });
  await Promise.all([tab.page.waitForNavigation(), tab.page.click('#reload')]);
  await assertFails(tab, /could not be downloaded/);
  await Promise.all([tab.page.waitForNavigation(), tab.page.click('#reload')]);
  await tab.started();
});

test('a browser without WebGL2 is told so', async (t) => {
  const tab = await newTab(t);
  await tab.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await tab.page.goto(tab.url);
  await assertFails(tab, /needs WebGL2/);
});

test('a crash is explained', async (t) => {
  const tab = await newTab(t);
  // WebGL2 passes the page's check and then fails the engine, which panics.
  await tab.page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (...args) {
      return this.id === 'game' ? null : getContext.apply(this, args);
    };
  });
  await tab.page.goto(tab.url);
  await assertFails(tab, /an error has stopped/);
});

test('the canvas fills the screen within the texture limit, also when rotated', async (t) => {
  const tab = await newTab(t, PHONE);
  await tab.page.addInitScript(() => {
    const { getParameter, MAX_TEXTURE_SIZE } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      return name === MAX_TEXTURE_SIZE ? 2048 : getParameter.call(this, name);
    };
  });
  await tab.load(`#${WIDE_LINK}`);
  for (const [width, height] of [[390, 760], [760, 390]]) {
    await tab.page.setViewportSize({ width, height });
    await tab.rest((state) => state.turned === height > width);
    const box = await tab.page.locator('#game').boundingBox();
    assert.deepEqual([box.width, box.height].map(Math.round), [width, height]);
    const longest = await tab.page.$eval('#game', (canvas) => Math.max(canvas.width, canvas.height));
    assert(2040 < longest && longest <= 2048, `${longest}`);
  }
  await tab.press(tab.state.buttons.menu.map((length) => (length * 2280) / 2047));
  await tab.rest((state) => state.menu === 'Pause');
  assert.deepEqual(tab.faults, []);
});

test('a locale that is no language, as WebKit gives on a bare system, gets English', async (t) => {
  const tab = await newTab(t, { viewport: { width: 400, height: 400 } });
  await tab.page.addInitScript(() => Object.defineProperty(navigator, 'languages', { value: ['C', ''] }));
  await (await tab.load()).says('More ways to play');
  assert.deepEqual(tab.faults, []);
});

// One game of each puzzle, with Copy, in Firefox and in WebKit. They run on a private X server and
// are played by real clicks, so the browser's own rules about gestures apply.

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { serve } from '../tools/server.js';
import { DIST, PINS, Tab, until } from './harness.js';

const [SMALL_LINK] = PINS[0];
const [SMALL_SLIDE] = PINS.find(([, board]) => board === '8 2 0/4 6 1/3 7 5');
const FIREFOX_PREFS = { 'webgl.force-enabled': true, 'browser.aboutwelcome.enabled': false, 'datareporting.policy.dataSubmissionEnabled': false, 'termsofuse.bypassNotification': true };

const BROWSERS = {
  Firefox(folder, url) {
    const prefs = Object.entries(FIREFOX_PREFS).map(([name, value]) => `user_pref("${name}", ${value});`);
    writeFileSync(join(folder, 'user.js'), prefs.join('\n'));
    return ['firefox-esr', ['--no-remote', '--profile', folder, '--width', '1000', '--height', '800', url]];
  },
  WebKit(_, url) {
    const program = execFileSync('sh', ['-c', 'ls /usr/lib/*/webkit2gtk-4.*/MiniBrowser']).toString().split('\n')[0];
    return [program, ['--geometry=1000x800', url]];
  },
};

/** Posts the game's latest description, and where the page is on the screen, to `port`. */
const reporter = (port) => `<script>
  let offset, latest, sent;
  addEventListener('pointermove', (event) => (offset = [event.screenX - event.clientX, event.screenY - event.clientY]));
  window.linkslideProbe = (json) => (latest = json);
  (async function report() {
    const body = latest && JSON.stringify({ ...JSON.parse(latest), offset });
    if (body !== sent) await fetch('http://localhost:${port}', { method: 'POST', mode: 'no-cors', body });
    sent = body;
    setTimeout(report, 30);
  })();
</script>`;

async function open(t, browser, code) {
  const [folder, tab] = [mkdtempSync(join(tmpdir(), 'linkslide-')), new Tab()];
  const listener = createServer(async (request, response) => {
    tab.state = JSON.parse(await text(request));
    response.end();
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  const site = join(folder, 'site');
  cpSync(DIST, site, { recursive: true });
  writeFileSync(join(site, 'index.html'), readFileSync(join(DIST, 'index.html'), 'utf8') + reporter(listener.address().port));
  const { server, url } = await serve(site, 0, '/');

  // Otherwise the server resets whenever xdotool leaves, and may turn a starting browser away.
  const screen = spawn('Xvfb', ['-displayfd', '1', '-noreset', '-screen', '0', '1100x900x24']);
  const [number] = await once(screen.stdout, 'data');
  const env = { ...process.env, HOME: folder, DISPLAY: `:${parseInt(number)}`, LANGUAGE: 'en' };
  const viewer = spawn(...BROWSERS[browser](folder, `${url}#${code}`), { env, stdio: 'ignore' });
  t.after(async () => {
    for (const child of [viewer, screen]) await (child.kill() && once(child, 'exit'));
    for (const host of [server, listener]) host.close().closeAllConnections();
    rmSync(folder, { recursive: true, maxRetries: 5 });
  });

  const run = (program, line) => execFileSync(program, line.split(' '), { env }).toString();
  let wiggle = 0;
  await until(() => 'the game', () => run('xdotool', `mousemove ${500 + (wiggle ^= 1)} 400`) === '' && tab.state.offset);
  tab.press = (point) => run('xdotool', `mousemove ${point.map((length, axis) => Math.round(length + tab.state.offset[axis])).join(' ')} click 1`);
  tab.assertCopies = async () => {
    await tab.button('copy-code');
    await tab.says('Copied');
    assert.equal(run('xclip', '-o -selection clipboard'), `${url}#${code}`);
  };
  await tab.rest((state) => state.menu === 'Closed');
  return tab;
}

for (const browser of Object.keys(BROWSERS)) {
  test(`${browser} plays Link and copies its link`, async (t) => {
    const tab = await open(t, browser, SMALL_LINK);
    await tab.winLink();
    await tab.assertCopies();
  });

  test(`${browser} plays Slide and copies its link`, async (t) => {
    const tab = await open(t, browser, SMALL_SLIDE);
    await tab.winSmallSlide();
    await tab.assertCopies();
  });
}

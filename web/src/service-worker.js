// Keeps one whole build for playing offline.
//
// A build's files live in a folder named after their contents, and its page names that folder, so
// no page can load another build's files. A cache is used only once all of it has been stored.

/** @type {{ folder: string, files: string[] }} `tools/assemble.js` fills this in. */
const build = JSON.parse('BUILD_JSON');

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Copies of the game under other paths of one origin keep their own caches. */
const PREFIX = `linkslide ${worker.registration.scope} `;
const CACHE = PREFIX + build.folder;
/** On a network that hangs, the stored page is shown after this many milliseconds. */
const PATIENCE = 3000;

async function store() {
  const cache = await caches.open(CACHE);
  // Not every host answers for a folder. Some redirect to it, and a redirected answer cannot be a page.
  const html = await (await fetch('index.html', { cache: 'no-cache' })).text();
  if (!html.includes(build.folder)) throw new Error('the page is of another build');
  await cache.addAll(build.files);
  await cache.put('index.html', new Response(html, { headers: { 'content-type': 'text/html' } }));
  await worker.skipWaiting();
}

/**
 * A page that is still running needs its own build's files. So older builds are dropped only when
 * the one open page has said that it is of this build.
 * @param {string} script the address of that page's script
 */
async function dropOlderBuilds(script) {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const open = pages.filter(({ url }) => url.startsWith(worker.registration.scope));
  if (open.length > 1 || worker.registration.installing || !script.includes(`/${build.folder}/`)) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(names.map((name) => caches.delete(name)));
}

/**
 * The network's page comes first, so that a new build is played as soon as it is published.
 * @param {Request} request
 */
async function page(request) {
  const stored = await caches.match('index.html', { cacheName: CACHE });
  const fresh = fetch(request, { cache: 'no-cache' });
  if (!stored) return fresh;
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, stored));
  return Promise.race([fresh.then((response) => (response.status < 400 ? response : stored), () => stored), late]);
}

/** @param {Request} request */
async function file(request) {
  const isOfOtherBuild = /\/app-[^/]+\//.test(request.url) && !request.url.includes(`/${build.folder}/`);
  const stored = await caches.match(request, { ignoreVary: true, ...(isOfOtherBuild ? {} : { cacheName: CACHE }) });
  if (stored) return stored;
  const response = await fetch(request);
  if (response.ok && request.url.includes(`/${build.folder}/`)) {
    await caches.open(CACHE).then((cache) => cache.put(request, response.clone())).catch(() => {});
  }
  return response;
}

worker.addEventListener('install', (event) => event.waitUntil(store()));
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener('message', (event) => event.waitUntil(dropOlderBuilds(String(event.data))));
worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0].slice(worker.registration.scope.length);
  const isPage = request.mode === 'navigate' && ['', 'index.html'].includes(path);
  if (request.method === 'GET') event.respondWith(isPage ? page(request) : file(request));
});

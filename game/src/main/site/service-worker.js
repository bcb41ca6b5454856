// Keeps one whole version of the game for offline play. Every file but the page has a hash in its name, so whichever
// page a visit starts from, it can only get that page's own files.
'use strict';
const HOME = new URL('./', location).href;
const CACHE = `shade-verse ${HOME}`;
const PAGE = `${HOME}?version={{hash:index.html}}`;
const FILES = '{{all:index.html}}'.split(' ').map((name) => HOME + name);
const VOICES = FILES.filter((url) => url.endsWith('.webm'));
// Few browsers need the JavaScript build, and the loader says so when they do.
const NEEDED = FILES.filter((url) => !VOICES.includes(url) && (location.search === '?js' || url !== HOME + '{{game.js}}'));
const HASHED_NAME = /[\w.-]+\.[0-9a-f]{10}\.\w+/g;
const PATIENCE_MS = 3000;

// A file is kept for good, so it must be what its name says, and not a login page or half a download.
async function keep(url, response) {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', await response.clone().arrayBuffer()), 0, 5);
  const hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
  if (!url.includes(`.${hash}.`)) throw new Error(`${url} arrived damaged`);
  await (await caches.open(CACHE)).put(url, response);
}

// One at a time, since a game may be going on.
async function keepMissing(urls) {
  const kept = (await (await caches.open(CACHE)).keys()).map((request) => request.url);
  for (const url of urls.filter((wanted) => !kept.includes(wanted))) {
    await keep(url, await fetch(url)).catch(async () => keep(url, await fetch(url, { cache: 'reload' })));
  }
}

// The page goes in last, so that a kept page means a whole version.
async function keepVersion() {
  await keepMissing(NEEDED);
  const cache = await caches.open(CACHE);
  if (await cache.match(PAGE)) return;
  const page = await fetch(HOME, { cache: 'no-cache' });
  const names = (await page.clone().text()).match(HASHED_NAME) ?? [];
  if (!names.includes('{{loader.js}}') || !names.every((name) => FILES.includes(HOME + name))) {
    throw new Error('The page is of another version');
  }
  await cache.put(PAGE, new Response(page.body, page)); // A redirected response could not answer a navigation.
}

async function dropOtherVersions() {
  const cache = await caches.open(CACHE);
  for (const { url } of await cache.keys()) {
    if (url !== PAGE && !FILES.includes(url)) await cache.delete(url);
  }
}

const find = (url) => caches.match(url, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);

// The network comes first, so that a new version is played at the next start.
async function openPage(request) {
  const fresh = fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh, late]).catch(() => undefined);
  return response?.status < 500 ? response : ((await find(PAGE)) ?? fresh);
}

async function openFile(event) {
  const { url } = event.request;
  const kept = await find(url);
  if (kept) return kept;
  const response = await fetch(event.request);
  event.waitUntil(keep(url, response.clone()).catch(console.warn));
  return response;
}

addEventListener('install', (event) => event.waitUntil(keepVersion().then(() => skipWaiting())));
addEventListener('activate', (event) => event.waitUntil(dropOtherVersions()));
addEventListener('message', (event) => {
  const kept = keepVersion().then(() => event.data === 'voices' && keepMissing(VOICES));
  event.waitUntil(kept.catch(console.warn));
});

// Whatever else the host serves is left to the browser.
addEventListener('fetch', (event) => {
  const { method, mode, url } = event.request;
  if (method !== 'GET') return;
  if (mode === 'navigate' && [HOME, `${HOME}index.html`].includes(url.split(/[?#]/)[0])) {
    event.respondWith(openPage(event.request));
  } else if (FILES.includes(url)) {
    event.respondWith(openFile(event));
  }
});

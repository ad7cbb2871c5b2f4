// Keeps one whole version of the site on the phone. A newer one waits until every window is closed,
// so an update never meets a game in progress.

const SITE = { version: "", files: {} };

// One host can have several sites, and they share its caches.
const PREFIX = `yardzee-site ${registration.scope} `;
const CACHE = PREFIX + SITE.version;

/** @param {Cache} cache @param {string} path @param {string} integrity */
async function keep(cache, path, integrity) {
  // The hash turns away a half-published site. Some hosts add to pages, so those go unchecked.
  const page = path === "index.html";
  /** @type {RequestInit} */
  const options = { cache: "no-cache", integrity: page ? "" : integrity };
  const response = await fetch(page ? "./" : path, options);
  if (!response.ok) throw new TypeError(`Could not fetch ${path}`);
  await cache.put(path, response);
}

async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all(
    Object.entries(SITE.files).map(([path, integrity]) => keep(cache, path, integrity)),
  );
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const isHome = new URL(request.url).pathname === new URL(registration.scope).pathname;
  const kept = await caches.match(isHome ? "index.html" : request.url, {
    cacheName: CACHE,
    ignoreSearch: true,
    ignoreVary: true,
  });
  return kept ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => event.respondWith(respond(event.request)));

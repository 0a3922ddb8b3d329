// The service worker, which lets the site open without a network. Files under data/ have their
// hashes in their names, and the page stores each when it first needs it.

/** @import { Manifest } from "../protocol.js" */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const cacheName = `fewfont ${worker.registration.scope}`;

/** @param {string} file */
const addressOf = (file) => new URL(file, worker.registration.scope).href;
/** The same for every release of a file. @param {string} address */
const withoutHash = (address) => address.replace(/-[0-9a-f]{12}/, "");

/** A new release brings the data that was in use, so that the same scripts still work offline. */
async function install() {
  const cache = await caches.open(cacheName);
  /** @type {Manifest} */
  const manifest = await (await fetch("site.json", { cache: "reload" })).json();
  const stored = (await cache.keys()).map(({ url }) => url);
  const data = manifest.data
    .map(addressOf)
    .filter((url) => !stored.includes(url) && stored.map(withoutHash).includes(withoutHash(url)));
  // All are stored, or none.
  await cache.addAll(
    [...manifest.page, ...data].map((url) => new Request(url, { cache: "reload" })),
  );
  const current = [...manifest.page, ...manifest.data].map(addressOf);
  await Promise.all(stored.filter((url) => !current.includes(url)).map((url) => cache.delete(url)));
  await worker.skipWaiting();
}

/** @param {Request} request */
async function respond(request) {
  const cache = await caches.open(cacheName);
  const url = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const stored = await cache.match(url, { ignoreVary: true });
  if (stored) return stored;
  const response = await fetch(request);
  // The PDF reader loads its own files.
  if (response.ok && url.startsWith(addressOf("data/pdf"))) await cache.put(url, response.clone());
  return response;
}

worker.oninstall = (event) => event.waitUntil(install());
worker.onactivate = (event) => event.waitUntil(worker.clients.claim());
worker.onfetch = (event) => event.respondWith(respond(event.request));

// Fetching the site's large files over a bad signal. What arrives whole is kept where the service
// worker looks for it, so nothing is fetched twice.

import { Mishap } from "./mishap.js";
import { BUILT, SITE } from "./site.js";

const PAUSES_MS = [0, 500, 2000];
const SILENCE_MS = 15000;
/** @type {Record<string, string>} */
const TYPES = { wasm: "application/wasm", js: "text/javascript" };

/** @param {string} path */
const keyOf = (path) => new URL(`${path}?${BUILT.downloads[path].integrity}`, SITE);
/** A private window may have no caches, and then only keeps nothing. */
const openCache = async () => caches.open(`yardzee-files ${SITE}`);

/** @param {Blob} content */
async function integrityOf(content) {
  const hash = await crypto.subtle.digest("SHA-256", await content.arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(hash)))}`;
}

/** @param {string} path @param {RequestCache} cache @param {(bytes: number) => void} onBytes */
async function fetchWhole(path, cache, onBytes) {
  const stop = new AbortController();
  let timer = setTimeout(() => stop.abort(), SILENCE_MS);
  const response = await fetch(new URL(path, SITE), { cache, signal: stop.signal });
  const reader = /** @type {ReadableStream} */ (response.body).getReader();
  const chunks = [];
  let bytes = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(), SILENCE_MS);
    chunks.push(read.value);
    bytes += read.value.length;
    onBytes(bytes);
  }
  const content = new Blob(chunks, { type: TYPES[path.replace(/.*\./, "")] });
  if ((await integrityOf(content)) !== BUILT.downloads[path].integrity) throw new Mishap("cut");
  return content;
}

/** @param {string} path @param {(bytes: number) => void} onBytes */
async function download(path, onBytes) {
  const cache = await openCache().catch(() => null);
  const kept = await cache?.match(keyOf(path)).catch(() => null);
  if (kept) return kept;
  for (const pause of PAUSES_MS) {
    onBytes(0);
    await new Promise((wake) => setTimeout(wake, pause));
    // A bad copy may be in the browser's own cache.
    const content = await fetchWhole(path, pause ? "reload" : "default", onBytes).catch(() => null);
    if (!content) continue;
    await cache?.put(keyOf(path), new Response(content)).catch(() => {});
    return new Response(content);
  }
  throw new Mishap("cut");
}

/**
 * `onShare` hears how much of them all has come, unless all were here already.
 * @param {string[]} paths @param {(share: number) => void} onShare
 */
export function downloadAll(paths, onShare) {
  /** @param {number[]} numbers */
  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
  const sizes = paths.map((path) => BUILT.downloads[path].bytes);
  const arrived = [...sizes];
  /** @param {string} path @param {number} index */
  const fetchOne = (path, index) =>
    download(path, (bytes) => {
      arrived[index] = bytes;
      onShare(sum(arrived) / sum(sizes));
    });
  return Promise.all(paths.map(fetchOne));
}

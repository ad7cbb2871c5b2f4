// Files are fetched and then saved, so that a failure is told in the app and not on a bare page.

import { LONG_WAIT_MS } from "../api.js";
import { call } from "../transport.js";

const KEEP_DOWNLOAD_MS = 60000;

/** @param {string} name @param {Blob} blob */
export function saveFile(name, blob) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD_MS);
}

/** @param {string} name @param {`kit.pdf?${string}` | `games/${string}/card.pdf`} path */
export async function savePdf(name, path) {
  saveFile(name, await call("GET", path, undefined, LONG_WAIT_MS));
}

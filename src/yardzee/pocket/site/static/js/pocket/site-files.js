// The site's small files, which the service worker keeps.

import { MISHAPS } from "./engine.js";
import { SITE } from "./site.js";

/** @param {string} path */
export async function readSiteFile(path) {
  const file = await fetch(new URL(path, SITE))
    .then((response) => (response.ok ? response.blob() : null))
    .catch(() => null);
  if (!file) throw new Error(MISHAPS.cut());
  return file;
}

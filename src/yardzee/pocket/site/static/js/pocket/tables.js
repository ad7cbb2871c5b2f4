// The coach's solved tables: fetched when first needed, and kept. A table's name holds its version.

import { Mishap } from "./mishap.js";

/** @typedef {{name: string, summary: string, bytes: number}} Table As site.json lists it. */

export const SITE = new URL("../../../", import.meta.url);

const cache = () => caches.open(`yardzee-tables ${SITE}`);
/** @param {string} name */
const address = (name) => new URL(`tables/${name}`, SITE).href;

/** @returns {Promise<Table[]>} */
export const builtTables = async () =>
  (await (await fetch(new URL("site.json", SITE))).json()).tables;

/** @param {string} name */
export const hasTable = async (name) => Boolean(await (await cache()).match(address(name)));

/** @param {string} name */
export async function tableBytes(name) {
  const tables = await cache();
  if (!(await tables.match(address(name)))) {
    await tables.add(address(name)).catch(() => {
      throw new Mishap("noTable");
    });
  }
  const kept = /** @type {Response} */ (await tables.match(address(name)));
  return new Uint8Array(await kept.arrayBuffer());
}

/** @param {string} name */
export const forgetTable = async (name) => (await cache()).delete(address(name));

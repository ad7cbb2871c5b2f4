// What the build knows and the phone needs early. pocket/build.py fills in the blank.

/** @import { Built } from "./messages.js" */

export const SITE = new URL("../../../", import.meta.url);

/** @type {Built} */
export const BUILT = { downloads: {}, catalog: null };

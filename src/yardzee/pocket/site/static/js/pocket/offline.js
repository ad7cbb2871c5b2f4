// Getting ready for the park, and saying how ready the phone is.

import { loading } from "../api.js";
import { h, redraw } from "../dom.js";
import { menuItem, whenLoaded } from "../parts/frame.js";
import { openSheet } from "../parts/sheet.js";
import { call } from "../transport.js";
import { say, sayAs } from "../words.js";
import { builtTables, hasTable, tableBytes } from "./tables.js";

/** @import { Loading } from "../api.js" */
/** @import { Table } from "./tables.js" */

/** @typedef {Table & {here: boolean}} Listed */

/** @type {{installed: boolean, tables: Listed[], persistent: boolean}} */
const status = { installed: false, tables: [], persistent: false };

async function look() {
  const tables = await builtTables();
  status.tables = await Promise.all(
    tables.map(async (table) => ({ ...table, here: await hasTable(table.name) })),
  );
  status.persistent = await navigator.storage.persisted();
  redraw();
}

// None of this exists outside HTTPS, and the worker says so.
if (isSecureContext) {
  // Once Python has started its files are in the browser's cache, and are not downloaded twice.
  call("GET", "games")
    .finally(() => navigator.serviceWorker?.register("sw.js"))
    .catch(() => {});
  navigator.serviceWorker?.ready.then(() => {
    status.installed = true;
    redraw();
  });
  look();
}

const missing = () => status.tables.filter(({ here }) => !here);
/** @param {Table[]} tables */
const megabytes = (tables) => Math.ceil(tables.reduce((sum, { bytes }) => sum + bytes, 0) / 1e6);

async function downloadAll() {
  navigator.storage.persist();
  for (const { name } of missing()) {
    await tableBytes(name).catch(() =>
      Promise.reject(new Error(say("The download stopped. Try again with a better signal."))),
    );
    await look();
  }
  return true;
}

function showOffline() {
  /** @type {Loading<boolean> | undefined} */
  let download;
  look();
  /** @param {Listed} table */
  const row = ({ summary, here }) =>
    h("div", h("dt", summary), h("dd", here ? sayAs("downloaded", "Ready") : say("Not yet")));
  openSheet(say("Offline"), () => [
    h(
      "p.note",
      status.installed
        ? say("Keeping score works with no signal.")
        : say("Still downloading the app. Keep it open, with a signal."),
    ),
    h("p", say("Hints, reviews and the expert bot also need the coach for your game.")),
    h("dl.figures", status.tables.map(row)),
    download && whenLoaded(download, () => null, say("Downloading…")),
    missing().length > 0 &&
      h(
        "button.primary.big",
        { onclick: () => (download = loading(downloadAll)) },
        say("Download all ({megabytes} MB)", { megabytes: megabytes(missing()) }),
      ),
    h(
      "p.help",
      say("Games are kept on this phone alone."),
      " ",
      !status.persistent && [
        say("Add Yardzee to the home screen, or the browser may clear them."),
        " ",
      ],
      say(
        "Export them under Games now and then. Sharing between phones and live odds need Yardzee on a computer.",
      ),
    ),
  ]);
}

export function offlineItem() {
  const ready = missing().length
    ? say("Scoring is ready. The coach needs a download")
    : say("Ready for the park");
  return menuItem(
    "download",
    say("Offline"),
    showOffline,
    status.installed && status.tables.length ? ready : say("Getting ready…"),
  );
}

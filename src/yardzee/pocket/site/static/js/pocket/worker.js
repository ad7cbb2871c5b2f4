// Runs Yardzee's Python. Tabs take turns under one lock, and nothing is answered until it is stored.

import createPyodideModule from "../../../runtime/pyodide.asm.js";
import { loadPyodide } from "../../../runtime/pyodide.js";
import { Disk } from "./disk.js";
import { Mishap } from "./mishap.js";
import { builtTables, forgetTable, SITE, tableBytes } from "./tables.js";

/** @import { Phone, PhoneModule, Pyodide, Shelf } from "../../../runtime/pyodide.js" */
/** @import { Reply, Request } from "./messages.js" */

const FOLDER = "/games";
const FILE = `${FOLDER}/games.sqlite3`;
const CHANGE_COUNTER_AT = 24;

const disk = new Disk();
/** @type {Pyodide} */
let python;
/** @type {PhoneModule} */
let module;
/** @type {Shelf} */
let shelf;
/** @type {Phone | null} */
let phone = null;
let savedAt = "";

async function start() {
  if (!isSecureContext) throw new Mishap("insecure");
  const [loaded, code, tables] = await Promise.all([
    loadPyodide({ indexURL: new URL("runtime/", SITE).href, createPyodideModule }),
    fetch(new URL("yardzee.zip", SITE)).then((response) => response.arrayBuffer()),
    builtTables(),
  ]);
  python = loaded;
  python.unpackArchive(code, "zip");
  python.FS.mkdir(FOLDER);
  module = python.pyimport("yardzee.pocket.phone");
  shelf = module.Shelf(python.toPy(tables.map(({ name }) => name)));
}

/** SQLite raises this with every commit. */
function changeCounter() {
  const counter = new Uint8Array(4);
  const file = python.FS.open(FILE, "r");
  python.FS.read(file, counter, 0, counter.length, CHANGE_COUNTER_AT);
  python.FS.close(file);
  return String(counter);
}

/** The phone, open on the latest file. */
async function catchUp() {
  const bytes = await disk.newer().catch(() => {
    disk.forget();
    return disk.newer();
  });
  if (!bytes) return /** @type {Phone} */ (phone);
  phone?.close();
  phone?.destroy();
  phone = null;
  python.FS.writeFile(FILE, bytes);
  savedAt = changeCounter();
  phone = module.Phone(FOLDER, shelf);
  return phone;
}

/** @param {Request} request @returns {Promise<Reply>} */
async function answer({ method, path, body }) {
  try {
    const reply = JSON.parse((await catchUp()).answer(method, path, body));
    if (changeCounter() !== savedAt) {
      await disk.save(python.FS.readFile(FILE));
      savedAt = changeCounter();
    }
    return reply;
  } catch (error) {
    // What is in memory may be ahead of what is stored, so drop it.
    disk.forget();
    if (error instanceof Mishap) throw error;
    const { name, message } = /** @type {Error} */ (error);
    if (name === "QuotaExceededError") throw new Mishap("full");
    throw new Mishap("unsaved", message.trim().split("\n").at(-1));
  }
}

/** @param {string} name */
async function shelve(name) {
  const bytes = python.toPy(await tableBytes(name));
  try {
    shelf.add(name, bytes);
  } catch {
    await forgetTable(name);
    throw new Mishap("damaged");
  } finally {
    bytes.destroy();
  }
}

/** @param {Request} request @returns {Promise<Reply>} */
async function serve(request) {
  await started;
  const reply = await navigator.locks.request(`yardzee ${SITE}`, () => answer(request));
  if (reply.status === 202 && reply.wanted) {
    await shelve(reply.wanted);
    return serve(request);
  }
  // Wanted soon, though not yet. With no signal it can wait.
  if (reply.wanted) shelve(reply.wanted).catch(() => {});
  return reply;
}

const started = start();

/** @param {MessageEvent<Request>} event */
self.onmessage = async ({ data }) => {
  const reply = await serve(data).catch((error) => ({
    status: 503,
    body: { error: error.message },
    mishap: error instanceof Mishap ? error.kind : undefined,
  }));
  postMessage({ ...reply, number: data.number });
};

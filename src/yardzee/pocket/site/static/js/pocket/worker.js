// Runs Yardzee's Python. Tabs take turns under one lock, and nothing is answered until it is stored.

import createPyodideModule from "../../../runtime/pyodide.asm.js";
import { loadPyodide } from "../../../runtime/pyodide.js";
import { Disk } from "./disk.js";
import { builtTables, forgetTable, SITE, tableBytes } from "./tables.js";

const FOLDER = "/games";
const FILE = `${FOLDER}/games.sqlite3`;
const CHANGE_COUNTER_AT = 24;

const disk = new Disk();
let python, module, shelf, phone, savedAt;

async function start() {
  if (!isSecureContext)
    throw new Error("The pocket edition needs an address that starts with https://.");
  let code, tables;
  [python, code, tables] = await Promise.all([
    loadPyodide({ indexURL: new URL("runtime/", SITE).href, createPyodideModule }),
    fetch(new URL("yardzee.zip", SITE)).then((response) => response.arrayBuffer()),
    builtTables(),
  ]);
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

async function catchUp() {
  const bytes = await disk.newer().catch(() => {
    disk.forget();
    return disk.newer();
  });
  if (!bytes) return;
  phone?.close();
  phone?.destroy();
  phone = null;
  python.FS.writeFile(FILE, bytes);
  savedAt = changeCounter();
  phone = module.Phone(FOLDER, shelf);
}

async function answer({ method, path, body }) {
  try {
    await catchUp();
    const reply = JSON.parse(phone.answer(method, path, body));
    if (changeCounter() !== savedAt) {
      await disk.save(python.FS.readFile(FILE));
      savedAt = changeCounter();
    }
    return reply;
  } catch (error) {
    // What is in memory may be ahead of what is stored, so drop it.
    disk.forget();
    if (error.name === "QuotaExceededError")
      throw new Error("This phone's storage is full, so that was not saved. Make some room.");
    throw new Error(`That was not saved: ${error.message.trim().split("\n").at(-1)}`);
  }
}

async function shelve(name) {
  const bytes = python.toPy(await tableBytes(name));
  try {
    shelf.add(name, bytes);
  } catch {
    await forgetTable(name);
    throw new Error("The coach's download was damaged. Try again with a signal.");
  } finally {
    bytes.destroy();
  }
}

async function serve(request) {
  await started;
  const reply = await navigator.locks.request(`yardzee ${SITE}`, () => answer(request));
  if (reply.status === 202) {
    await shelve(reply.wanted);
    return serve(request);
  }
  // Wanted soon, though not yet. With no signal it can wait.
  if (reply.wanted) shelve(reply.wanted).catch(() => {});
  return reply;
}

const started = start();

self.onmessage = async ({ data }) => {
  const reply = await serve(data).catch((error) => ({
    status: 503,
    body: { error: error.message },
  }));
  postMessage({ ...reply, number: data.number });
};

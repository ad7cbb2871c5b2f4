// The SQLite file, kept in IndexedDB as blocks so that a move writes only the few that it changed.
//
// A browser may freeze a tab at any moment, so no tab ever holds what another waits for: there is no
// lock, and each transaction is committed as soon as it is asked for.

import { Mishap } from "./mishap.js";
import { SITE } from "./site.js";

const BLOCK = 4096;

/** @param {IDBRequest | IDBTransaction} work @returns {Promise<unknown>} */
const settled = (work) =>
  new Promise((resolve, reject) => {
    const fail = () => reject(work.error ?? new Mishap("refused"));
    Object.assign(work, { onsuccess: resolve, oncomplete: resolve, onerror: fail, onabort: fail });
  });

/** @template T @param {IDBRequest<T>} request */
const resultOf = (request) => settled(request).then(() => request.result);

/** @param {Uint8Array} a @param {Uint8Array} b @param {number} start */
function sameBlock(a, b, start) {
  if (start + BLOCK > Math.min(a.length, b.length)) return false;
  const [ours, theirs] = [a, b].map(
    (bytes) => new Uint32Array(bytes.buffer, bytes.byteOffset + start, BLOCK / 4),
  );
  for (let at = 0; at < ours.length; at++) if (ours[at] !== theirs[at]) return false;
  return true;
}

/** Another tab has saved since this one last read. */
export class Overtaken extends Error {}

export class Disk {
  /**
   * Counts the saves of all tabs. A tab that finds another number has an old copy.
   * @type {number | null}
   */
  generation = null;
  /** @type {IDBDatabase | null} */
  database = null;
  /** @type {Uint8Array} */
  saved = new Uint8Array();

  /** @param {IDBTransactionMode} mode */
  async transaction(mode) {
    if (!this.database) {
      const opening = indexedDB.open(`yardzee ${SITE.pathname}`, 1);
      opening.onupgradeneeded = () => {
        for (const name of ["blocks", "facts"]) opening.result.createObjectStore(name);
      };
      this.database = await resultOf(opening);
    }
    return this.database.transaction(["blocks", "facts"], mode, { durability: "strict" });
  }

  /** Start afresh next time: a browser may close the connection of an app in the background. */
  forget() {
    this.database?.close();
    this.database = this.generation = null;
  }

  /** @param {boolean} whole */
  async read(whole) {
    const reading = await this.transaction("readonly");
    const facts = reading.objectStore("facts").get("file");
    const blocks = whole ? reading.objectStore("blocks").getAll() : null;
    reading.commit();
    await settled(reading);
    /** @type {{generation: number, size: number, blocks: Uint8Array[]}} */
    const file = { generation: 0, size: 0, ...facts.result, blocks: blocks?.result };
    return file;
  }

  /** The file, if this tab does not have the latest. */
  async newer() {
    if ((await this.read(false)).generation === this.generation) return null;
    const { generation, size, blocks } = await this.read(true);
    this.saved = new Uint8Array(size);
    for (const [number, block] of blocks.entries()) this.saved.set(block, number * BLOCK);
    this.generation = generation;
    return this.saved;
  }

  /**
   * All or nothing.
   * @param {Uint8Array} bytes
   */
  async save(bytes) {
    const writing = await this.transaction("readwrite");
    const blocks = writing.objectStore("blocks");
    const generation = (this.generation ?? 0) + 1;
    // Only one tab can add each generation, and the other's transaction then fails whole.
    const claim = writing.objectStore("facts").add(true, generation);
    try {
      for (let start = 0; start < bytes.length; start += BLOCK) {
        if (!sameBlock(bytes, this.saved, start))
          blocks.put(bytes.slice(start, start + BLOCK), start / BLOCK);
      }
      blocks.delete(IDBKeyRange.lowerBound(Math.ceil(bytes.length / BLOCK)));
      writing.objectStore("facts").put({ generation, size: bytes.length }, "file");
    } catch (error) {
      writing.abort();
      throw error;
    }
    writing.commit();
    await settled(writing).catch((error) => {
      const causes = [error, claim.readyState === "done" && claim.error];
      throw causes.some((cause) => cause?.name === "ConstraintError") ? new Overtaken() : error;
    });
    this.saved = bytes;
    this.generation = generation;
  }
}

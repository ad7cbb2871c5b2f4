// The worker reaches the disk through its page. WebKit never ends a transaction that a worker began
// just before its page was left, even if the worker is ended, and every other tab then waits for good.

import { Disk, Overtaken } from "./disk.js";
import { Mishap } from "./mishap.js";

/** @import { DiskAnswer, DiskOrder } from "./messages.js" */

/** The page's end. It gives the port for the worker's. */
export function serveDisk() {
  const [disk, { port1, port2 }] = [new Disk(), new MessageChannel()];
  /** @param {DiskOrder} order @returns {Promise<DiskAnswer>} */
  async function carryOut({ afresh, save }) {
    if (afresh) disk.forget();
    try {
      if (!save) return { bytes: await disk.newer() };
      await disk.save(save);
      return {};
    } catch (error) {
      const { name, message } = /** @type {Error} */ (error);
      if (error instanceof Overtaken) return { failed: "overtaken" };
      if (error instanceof Mishap) return { failed: error.kind };
      return name === "QuotaExceededError" ? { failed: "full" } : { failed: "unsaved", message };
    }
  }
  port1.onmessage = async ({ data }) => port1.postMessage(await carryOut(data));
  return port2;
}

/** The worker's end, which gives one order at a time. */
export class DiskLine {
  afresh = false;

  /** @param {MessagePort} port */
  constructor(port) {
    this.port = port;
  }

  forget() {
    this.afresh = true;
  }

  /** The file, if this tab does not have the latest. */
  async newer() {
    return (await this.#order()).bytes;
  }

  /** @param {Uint8Array} bytes They are given away. */
  async save(bytes) {
    await this.#order(bytes);
  }

  /** @param {Uint8Array} [save] */
  async #order(save) {
    /** @type {DiskAnswer} */
    const answer = await new Promise((hear) => {
      this.port.onmessage = ({ data }) => hear(data);
      this.port.postMessage({ afresh: this.afresh, save }, save ? [save.buffer] : []);
      this.afresh = false;
    });
    if (answer.failed === "overtaken") throw new Overtaken();
    if (answer.failed) throw new Mishap(answer.failed, answer.message);
    return answer;
  }
}

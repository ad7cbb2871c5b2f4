// Something that was tapped for either happens, or says why not.

import { loading } from "../api.js";
import { h } from "../dom.js";
import { OutOfReach } from "../errors.js";
import { say } from "../words.js";
import { problem, waiting } from "./frame.js";
import { closeSheet, openSheet, sheetAbout } from "./sheet.js";
import { toast } from "./toast.js";

/** @import { Failure } from "../errors.js" */
/** @import { Action } from "../nodes.js" */

/**
 * The sheet is what keeps it going, so closing the sheet calls it off.
 * @param {Action} action
 */
function keepTrying(action) {
  const trying = loading(async () => {
    await action();
    if (sheetAbout() === trying) closeSheet();
    return true;
  });
  const draw = () =>
    trying.error?.status
      ? problem(trying.error)
      : [
          waiting(say("That goes through by itself as soon as the signal is back.")),
          h("button", { onclick: closeSheet }, say("Cancel")),
        ];
  openSheet(say("Out of reach"), draw, trying);
}

/**
 * Wraps a handler whose requests are safe to make twice.
 * @type {<A extends unknown[]>(action: (...args: A) => unknown) => (...args: A) => Promise<void>}
 */
export const telling =
  (action) =>
  async (...args) => {
    try {
      await action(...args);
    } catch (error) {
      if (error instanceof OutOfReach) keepTrying(() => action(...args));
      else toast(/** @type {Failure} */ (error).message);
    }
  };

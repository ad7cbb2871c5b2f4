import { FarkleSums } from "../farkle/sums.js";
import { PadSums } from "../pad/sums.js";
import { CardSums } from "./sums.js";

/** @import { HostedView, Scoring } from "../shapes.js" */

/** @param {HostedView} view @param {Scoring} scoring */
export function sumsFor(view, scoring) {
  if (view.kind === "five-dice" && "rolls" in scoring) return new CardSums(view, scoring);
  if (view.kind === "farkle" && "asides" in scoring) return new FarkleSums(view, scoring);
  if (view.kind === "pad" && "most_in_a_turn" in scoring) return new PadSums(view, scoring);
  throw new TypeError("These points are another game's.");
}

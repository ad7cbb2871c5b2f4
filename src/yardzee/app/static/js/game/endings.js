// The players say when a game is over.

import { menuItem } from "../parts/frame.js";
import { openSheet } from "../parts/sheet.js";
import { say, sayAs } from "../words.js";
import { sending } from "./players-sheet.js";

/** @import { LiveGame } from "./live.js" */
/** @import { Projected } from "./types.js" */

const ENDING = sayAs("name of a move", "Ending the game");

/** Such a game ends in no other way, and so never early. @param {Projected} view */
export const hasNoLimit = ({ kind, rules }) => kind === "pad" && !rules.rounds && !rules.target;

/** @param {LiveGame} live */
export const endNow = (live) => sending(live, ENDING, { move: "end" }, { lapses: true });

/** @param {LiveGame} live */
export function endItem(live) {
  const isEarly = !hasNoLimit(live.shown);
  const draw = () => [
    menuItem(
      "flag",
      say("After this round"),
      sending(live, ENDING, { move: "end", after_round: true }),
      say("Everyone gets the same number of turns"),
    ),
    menuItem("flag", say("Right now"), endNow(live), say("The totals stand as they are")),
  ];
  return menuItem("flag", isEarly ? say("End early") : say("End game"), () =>
    openSheet(isEarly ? say("End the game early") : say("End the game"), draw),
  );
}

// What a phone must know about its own state: out of reach, waiting, not applied, left behind.

import { h } from "../dom.js";
import { problem, topBar, waiting } from "../parts/frame.js";
import { counted } from "../words.js";

/** @import { LiveGame } from "./live.js" */
/** @import { Entry } from "./types.js" */

const COMES_BY_ITSELF = "The next game at this table opens here by itself.";

/** @param {LiveGame} live @param {Entry} errand */
function drawErrand(live, errand) {
  // Dice that the host may have thrown stay thrown.
  const canCancel = !errand.moves?.some(({ move }) => move === "throw");
  return h(
    ".banner.with-button",
    { role: "status" },
    h("p", h("b", errand.text), " is waiting for the signal."),
    canCancel && h("button", { onclick: () => live.outbox.takeBack(errand) }, "Cancel"),
  );
}

/** @param {LiveGame} live */
export function drawTrouble(live) {
  const { trouble, overdue } = live;
  if (live.isDeleted)
    return h(
      "p.banner",
      { role: "status" },
      h("b", "This game was deleted."),
      " ",
      !live.outbox.entries.length && COMES_BY_ITSELF,
    );
  const turns = overdue.filter((entry) => entry.result).length;
  const errands = overdue.filter((entry) => !entry.result && !entry.withdraws);
  const cause = !trouble ? "Slow signal." : trouble.status ? trouble.message : "Out of reach.";
  const kept = live.outbox.isSafe ? ", safe on this phone." : ". Keep this page open.";
  const detail = turns
    ? `${counted(turns, "turn")} waiting${kept}`
    : !trouble?.status && "Trying again…";
  return [
    (trouble || turns > 0) && h("p.banner", { role: "status" }, h("b", cause), " ", detail),
    errands.map((errand) => drawErrand(live, errand)),
  ];
}

/** @param {LiveGame} live */
export const drawRefused = ({ game }) =>
  game.refused.length > 0 &&
  h(
    ".banner.with-button.bad",
    { role: "alert" },
    h(
      "ul",
      game.refused.map(({ text, reason }) =>
        h("li", h("b", `Not applied: ${text}`), ` (${reason.replace(/\.$/, "")}).`),
      ),
    ),
    h("button", { onclick: () => game.setRefused([]) }, "OK"),
  );

/** @param {LiveGame} live */
export const drawNoView = (live) => [
  topBar({ title: "Yardzee" }),
  h("main.narrow.stack", live.trouble ? problem(live.trouble) : waiting("One moment…")),
];

// Scoring box first: pick from the points that the box can hold.

import { h } from "../dom.js";
import { die } from "../parts/dice.js";
import { numberGrid } from "../parts/fields.js";
import { closeSheet, openSheet } from "../parts/sheet.js";
import { say } from "../words.js";
import { sure } from "./sure.js";

/** @import { BoxLayout } from "../shapes.js" */
/** @import { Box, LiveCards, Turn } from "./types.js" */

/** @param {LiveCards} live @param {Turn} turn @param {Box} box @param {number} points */
function write(live, turn, box, points, extra = false) {
  closeSheet();
  const move = { move: "write", box: box.id, points, ...(extra && { extra }) };
  live.scoreTurn(turn, [move], { box: box.id, points, extra });
}

/** @param {{ label: string, points: number }} extra */
const anotherLabel = ({ label, points }) =>
  // Translators: {extra} is like "Another Yardzee".
  say("{extra}! +{points}", { extra: label, points });

/**
 * The "Another Yardzee!" button, when one is possible.
 * @param {LiveCards} live @param {Turn} turn
 */
export function anotherButton(live, turn) {
  const { extra } = live.shown.layout;
  const player = live.seated(turn.seat);
  const ticks = "extra" in player.writable;
  if (!extra || (!ticks && !Object.keys(player.writable_with_extra).length)) return null;
  const onclick = () =>
    ticks
      ? write(live, turn, { id: "extra", label: extra.label }, extra.points)
      : showAnother(live, turn);
  return h("button.sunny", { disabled: ticks && live.justScored, onclick }, anotherLabel(extra));
}

/** @param {LiveCards} live @param {Turn} turn @param {BoxLayout} [only] */
function showAnother(live, turn, only) {
  const extra = sure(live.shown.layout.extra);
  const player = live.seated(turn.seat);
  const writable = player.writable_with_extra;
  const boxes = only ? [only] : live.sums.openBoxes(player).filter((box) => box.id in writable);
  /** @param {BoxLayout} box */
  const choices = (box) => [
    h("h3", box.label),
    numberGrid(writable[box.id], (points) => write(live, turn, box, points, true)),
  ];
  openSheet(
    // Translators: {extra} is like "Another Yardzee".
    say("{extra}!", { extra: extra.label }),
    () => [
      h(
        "p.note",
        say("That is {points} extra, and it fills a box too. Pick the box's own points.", {
          points: extra.points,
        }),
      ),
      boxes.map((box) => h("section", choices(box))),
    ],
    turn,
  );
}

/** @param {LiveCards} live @param {Turn} turn @param {Box} box */
export function showBox(live, turn, { id }) {
  const box = live.sums.box(id);
  const player = live.seated(turn.seat);
  const { extra } = live.shown.layout;
  const another =
    extra && box.id in player.writable_with_extra
      ? h("button.sunny", { onclick: () => showAnother(live, turn, box) }, anotherLabel(extra))
      : "extra" in player.writable && anotherButton(live, turn);
  openSheet(
    say("{name}: {box}", { name: player.name, box: box.label }),
    () => [
      h("p.help", `${box.needs}. ${box.pays}.`),
      another,
      numberGrid(player.writable[box.id], (points) => write(live, turn, box, points)),
    ],
    turn,
  );
}

/**
 * The open boxes under the thumb, for a screen too short to show the whole card.
 * @param {LiveCards} live @param {Turn} turn
 */
export function showOpenBoxes(live, turn) {
  /** @param {BoxLayout} box */
  const button = (box) =>
    h("button", { onclick: () => showBox(live, turn, box) }, box.face && die(box.face), box.label);
  /** @param {BoxLayout[]} boxes */
  const group = (boxes) => boxes.length > 0 && h(".box-grid", boxes.map(button));
  const boxes = live.sums.openBoxes(live.seated(turn.seat));
  openSheet(
    say("{name}: which box?", { name: live.seated(turn.seat).name }),
    () => [group(boxes.filter((box) => box.face)), group(boxes.filter((box) => !box.face))],
    turn,
  );
}

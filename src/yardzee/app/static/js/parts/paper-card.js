// A card from paper, typed in box by box.

import { ask } from "../api.js";
import { h } from "../dom.js";
import { say } from "../words.js";

/** @import { Tag } from "../nodes.js" */
/** @import { BoxLayout, CardAsked, CardLayout, RulesAsked } from "../shapes.js" */

/** @typedef {Required<Pick<CardAsked, "boxes" | "extras">>} PaperCard */
/** @typedef {{label: string, cell: (card: PaperCard, label: string) => Tag}} Line */

const MOST_EXTRAS = 12;

/** @returns {PaperCard} */
export const blankCard = () => ({ boxes: {}, extras: 0 });

/** @param {RulesAsked} choice Of a game that has a card. */
export const askCardLayout = (choice) => /** @type {Promise<CardLayout>} */ (ask("layout", choice));

/**
 * The lines of a card, each able to draw one card's cell.
 * @param {CardLayout} layout
 */
export function paperLines({ boxes, extra }) {
  /**
   * @param {string} label @param {number[]} values @param {number | null} chosen
   * @param {(value: number | null) => unknown} onPick
   */
  const select = (label, values, chosen, onPick) =>
    h(
      "select",
      {
        "aria-label": label,
        value: chosen ?? "",
        onchange: ({ target }) => onPick(target.value === "" ? null : Number(target.value)),
      },
      h("option", { value: "" }, "–"),
      values.map((value) => h("option", { value }, value)),
    );
  /** @param {BoxLayout} box @returns {Line} */
  const boxLine = (box) => ({
    label: box.label,
    cell: (card, label) =>
      select(label, box.values, card.boxes[box.id], (points) => {
        if (points === null) delete card.boxes[box.id];
        else card.boxes[box.id] = points;
      }),
  });
  const counts = Array.from({ length: MOST_EXTRAS }, (_, index) => index + 1);
  /** @type {Line} */
  const extraLine = {
    label: say("Extras"),
    cell: (card, label) =>
      select(label, counts, card.extras || null, (count) => (card.extras = count ?? 0)),
  };
  return [...boxes.map(boxLine), ...(extra ? [extraLine] : [])];
}

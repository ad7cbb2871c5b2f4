// A card from paper, typed in box by box.

import { h } from "../dom.js";

const MOST_EXTRAS = 12;

export const blankCard = () => ({ boxes: {}, extras: 0 });

/** The lines of a card, each able to draw one card's cell. */
export function paperLines({ boxes, extra }) {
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
  const boxLine = (box) => ({
    label: box.label,
    cell: (card, label) =>
      select(label, box.values, card.boxes[box.id], (points) => {
        if (points === null) delete card.boxes[box.id];
        else card.boxes[box.id] = points;
      }),
  });
  const counts = Array.from({ length: MOST_EXTRAS }, (_, index) => index + 1);
  const extraLine = {
    label: "Extras",
    cell: (card, label) =>
      select(label, counts, card.extras || null, (count) => (card.extras = count ?? 0)),
  };
  return [...boxes.map(boxLine), ...(extra ? [extraLine] : [])];
}

import { h } from "../dom.js";
import { percent } from "../words.js";
import { diceRow } from "./dice.js";
import { numberField } from "./fields.js";

/** @import { AdviceJson, OptionJson } from "../shapes.js" */

export const THINKING = "The coach is working out these rules…";

/**
 * Which of the dice make up a keep.
 * @param {number[]} dice @param {number[]} keep
 */
export function marksFor(dice, keep) {
  const wanted = [...keep];
  return dice.map(
    (face) => wanted.includes(face) && Boolean(wanted.splice(wanted.indexOf(face), 1)),
  );
}

/** @param {AdviceJson} advice */
export function drawRanking({ options, ranked_by: rankedBy = "points", note, measure }) {
  const chances = rankedBy !== "points";
  /** @param {OptionJson} option */
  const row = ({ label, keep, expected, cost, chance = 0, farkle = 0 }) =>
    h(
      "tr",
      h(
        "th",
        { scope: "row" },
        keep?.length ? ["Keep ", diceRow(keep)] : label,
        farkle > 0 && h("small", `${percent(farkle)} to farkle`),
      ),
      h("td", expected.toFixed(1)),
      h(
        "td",
        chances
          ? `${(100 * chance).toFixed(1)}%`
          : cost < 0.005
            ? "best"
            : `−${cost.toFixed(cost < 1 ? 2 : 1)}`,
      ),
    );
  const headings = ["Move", "Expected", chances ? "Chance" : "Costs"];
  return [
    note && h("p.note", note),
    h(
      "table.sums",
      h(
        "thead",
        h(
          "tr",
          headings.map((text) => h("th", { scope: "col" }, text)),
        ),
      ),
      h("tbody", options.map(row)),
    ),
    h(
      "p.help",
      measure ?? "Expected is your final score on average, if you play for points from here.",
    ),
  ];
}

/** @param {number | undefined} target @param {(target: number | undefined) => unknown} onTarget */
export const targetField = (target, onTarget) =>
  numberField("The total to reach", target, onTarget);

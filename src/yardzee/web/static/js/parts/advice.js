import { h } from "../dom.js";
import { diceRow } from "./dice.js";
import { whenLoaded } from "./frame.js";
import { openSheet } from "./sheet.js";

export const THINKING = "The coach is working out these rules…";

/** Which of the dice make up a keep. */
export function marksFor(dice, keep) {
  const wanted = [...keep];
  return dice.map((face) => wanted.includes(face) && Boolean(wanted.splice(wanted.indexOf(face), 1)));
}

export function drawRanking({ options }) {
  const row = ({ label, keep, expected, cost }) =>
    h(
      "tr",
      h("th", { scope: "row" }, keep?.length ? ["Keep ", diceRow(keep)] : label),
      h("td", expected.toFixed(1)),
      h("td", cost < 0.005 ? "best" : `−${cost.toFixed(cost < 1 ? 2 : 1)}`),
    );
  return [
    h("table.sums", h("thead", h("tr", ["Move", "Expected", "Costs"].map((text) => h("th", { scope: "col" }, text)))), h("tbody", options.map(row))),
    h("p.help", "Expected is your final score on average, with best play from here."),
  ];
}

export const drawHint = (state) =>
  whenLoaded(
    state,
    (advice) =>
      h(
        ".coach-says.with-button",
        h("p", { role: "status" }, advice.sentence),
        h("button.quiet", { onclick: () => openSheet("Every move, best first", () => drawRanking(advice)) }, "Why?"),
      ),
    THINKING,
  );

import { loading } from "../api.js";
import { h } from "../dom.js";
import { say } from "../words.js";
import { diceRow } from "./dice.js";
import { whenLoaded } from "./frame.js";
import { openSheet } from "./sheet.js";

/** @import { ExampleJson, PassageJson, RulebookJson } from "../shapes.js" */

/** @param {PassageJson} passage */
const passage = ({ title, text }) => h("section", h("h3", title), h("p", text));

/** @param {ExampleJson} example */
const example = ({ label, needs, pays, dice, points }) =>
  h(
    "li",
    h("span", h("b", label), h("small", [needs, pays].filter(Boolean).join(". "))),
    diceRow(dice),
    h("b.example-points", points),
  );

/** @param {() => Promise<RulebookJson>} request */
export function showRulebook(request) {
  const book = loading(request);
  openSheet(say("How to play"), () =>
    whenLoaded(book, ({ summary, opening, scoring, closing, trademark }) => [
      h("p.note", summary),
      opening.map(passage),
      scoring.length > 0 &&
        h("section", h("h3", say("Scoring")), h("ul.examples", scoring.map(example))),
      closing.map(passage),
      trademark && h("p.help", trademark),
    ]),
  );
}

// Two spellings of one person, made one.

import { act, ask, loading } from "../api.js";
import { h } from "../dom.js";
import { counted } from "../words.js";
import { dropdown } from "./fields.js";
import { name, whenLoaded } from "./frame.js";
import { openSheet } from "./sheet.js";

/** @import { Loading } from "../api.js" */
/** @import { Action, Child } from "../nodes.js" */
/** @import { Everyone, Person } from "../shapes.js" */

/** @param {Action} onChange */
export function showPeople(onChange) {
  const known = loading(() => ask("people"));
  const chosen = { keep: "", merge: "" };
  /** @type {Loading<boolean> | null} */
  let change = null;

  /** @param {Action} request */
  function make(request) {
    change = loading(async () => {
      await request();
      onChange();
      showPeople(onChange);
      return true;
    });
  }

  /** @param {Everyone} everyone */
  function draw({ people }) {
    const choices = [
      { value: "", label: "Choose…" },
      ...people.map((one) => ({
        value: one.person,
        label: `${one.name} (${counted(one.games, "game")})`,
      })),
    ];
    /** @type {(kept: Person) => (other: Person["merged"][number]) => Child} */
    const merged = (kept) => (other) =>
      h(
        "li",
        h("span.who", name(other.name), " counts as ", name(kept.name)),
        h(
          "button.quiet",
          { onclick: () => make(() => act("split", { person: other.person })) },
          "Undo",
        ),
      );
    const both = { ...chosen };
    return [
      dropdown("This name", choices, chosen.merge, (person) => (chosen.merge = person)),
      dropdown("Is the same person as", choices, chosen.keep, (person) => (chosen.keep = person)),
      h(
        "button.primary.big",
        { disabled: !chosen.keep || !chosen.merge, onclick: () => make(() => act("merge", both)) },
        "Merge",
      ),
      change && whenLoaded(change, () => null),
      h(
        "ul.standings",
        people.map((kept) => kept.merged.map(merged(kept))),
      ),
    ];
  }

  openSheet("Merge two spellings", () => whenLoaded(known, draw));
}

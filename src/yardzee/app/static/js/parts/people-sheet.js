// Two spellings of one person, made one.

import { act, ask, loading } from "../api.js";
import { h } from "../dom.js";
import { say, sayAs, sayCount, sayParts } from "../words.js";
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
      { value: "", label: say("Choose…") },
      ...people.map((one) => ({
        value: one.person,
        label: sayCount("{name} ({count} game)", "{name} ({count} games)", one.games, {
          name: one.name,
        }),
      })),
    ];
    /** @type {(kept: Person) => (other: Person["merged"][number]) => Child} */
    const merged = (kept) => (other) =>
      h(
        "li",
        h(
          "span.who",
          sayParts("{otherName} counts as {name}", {
            otherName: name(other.name),
            name: name(kept.name),
          }),
        ),
        h(
          "button.quiet",
          { onclick: () => make(() => act("split", { person: other.person })) },
          sayAs("a merge of two names", "Undo"),
        ),
      );
    const both = { ...chosen };
    return [
      dropdown(say("This name"), choices, chosen.merge, (person) => (chosen.merge = person)),
      dropdown(
        say("Is the same person as"),
        choices,
        chosen.keep,
        (person) => (chosen.keep = person),
      ),
      h(
        "button.primary.big",
        { disabled: !chosen.keep || !chosen.merge, onclick: () => make(() => act("merge", both)) },
        say("Merge"),
      ),
      change && whenLoaded(change, () => null),
      h(
        "ul.standings",
        people.map((kept) => kept.merged.map(merged(kept))),
      ),
    ];
  }

  openSheet(say("Merge two spellings"), () => whenLoaded(known, draw));
}

// Two spellings of one person, made one.

import { act, ask, loading } from "../api.js";
import { h } from "../dom.js";
import { counted } from "../words.js";
import { dropdown } from "./fields.js";
import { name, whenLoaded } from "./frame.js";
import { openSheet } from "./sheet.js";

export function showPeople(onChange) {
  const known = loading(() => ask("people"));
  const chosen = {};
  let change = null;

  function make(action, about) {
    change = loading(async () => {
      await act(action, about);
      onChange();
      showPeople(onChange);
      return true;
    });
  }

  function draw({ people }) {
    const choices = [
      { value: "", label: "Choose…" },
      ...people.map((one) => ({
        value: one.person,
        label: `${one.name} (${counted(one.games, "game")})`,
      })),
    ];
    const merged = (kept) => (other) =>
      h(
        "li",
        h("span.who", name(other.name), " counts as ", name(kept.name)),
        h("button.quiet", { onclick: () => make("split", { person: other.person }) }, "Undo"),
      );
    return [
      dropdown("This name", choices, chosen.merge, (person) => (chosen.merge = person)),
      dropdown("Is the same person as", choices, chosen.keep, (person) => (chosen.keep = person)),
      h(
        "button.primary.big",
        { disabled: !chosen.keep || !chosen.merge, onclick: () => make("merge", { ...chosen }) },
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

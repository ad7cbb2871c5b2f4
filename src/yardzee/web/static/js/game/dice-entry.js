// Scoring dice first: tap the five dice, see what each box would give, and tap one.

import { h } from "../dom.js";
import { diceRow, die, keypad } from "../parts/dice.js";
import { toast } from "../parts/toast.js";
import { anotherButton, openBoxes } from "./box-sheet.js";

/** Fill a box with the dice that lie. Out of reach the points are unknown, and the server adds them up. */
export function scoreDice(live, turn, box, options, moves) {
  const points = options?.boxes[box.id];
  if (options && points === undefined) return toast(options.note);
  const text = `${live.player(turn.seat).name}'s ${points ?? "dice"} in ${box.label}`;
  live.scoreTurn(turn, moves, text, { box: box.id, points });
}

export function drawOptions(live, turn, options, onBox) {
  const { extra } = live.view.layout;
  const tick = options?.boxes.extra === undefined ? [] : [{ id: "extra", label: extra.label }];
  const option = (box) => {
    const points = options?.boxes[box.id];
    const barred = Boolean(options) && points === undefined;
    return h(
      "button.option",
      { class: { scores: points > 0, barred }, "aria-disabled": barred, onclick: () => onBox(box) },
      h("span", box.label),
      h("b", barred ? "✕" : (points ?? "…")),
    );
  };
  return [
    options?.note ? h("p.note", options.note) : null,
    h(".options", { role: "group", "aria-label": "Pick a box" }, [...openBoxes(live, turn.seat), ...tick].map(option)),
  ];
}

function drawPlace(draft, { face, kept, typed, replaced }, place) {
  const choosing = Boolean(draft.state.keep) && typed === undefined;
  const props =
    typed !== undefined
      ? { "aria-label": `Remove ${face}`, onclick: () => draft.erase(typed) }
      : choosing
        ? { "aria-label": `Keep ${face}`, "aria-pressed": Boolean(kept), onclick: () => draft.toggleKeep(place) }
        : { "aria-label": face ? `Die showing ${face}` : "No die yet", disabled: true };
  return h("button.die-button", { ...props, class: { kept, replaced: replaced && face } }, die(face));
}

export function drawDiceEntry(live, draft, onBox) {
  const { turn, dice, state } = draft;
  const untouched = !draft.touched && !state.lying;
  const prompt = state.keep ? "Tap the dice you kept, then enter the new ones." : "Tap the five dice, or tap a box on the card.";
  const startOver = h("button.quiet", { onclick: () => draft.startOver() }, "Clear dice");
  return [
    untouched && turn.offer
      ? h("button.offer", { onclick: () => draft.take() }, "Take", diceRow(turn.offer))
      : null,
    untouched
      ? h(".tray.idle", anotherButton(live, turn) ?? h("p.help", prompt))
      : h(".tray", { role: "group", "aria-label": "Your dice" }, draft.places.map((place, index) => drawPlace(draft, place, index))),
    dice
      ? h(
          ".stack.tight",
          { key: "options" },
          drawOptions(live, turn, draft.options.value, onBox),
          h(".pair", startOver, draft.throwsLeft > 0 && h("button.quiet", { onclick: () => draft.throwAgain() }, "Throw again")),
        )
      : h(".stack.tight", { key: "keypad" }, state.keep && h("p.help", prompt), keypad((face) => draft.type(face)), state.keep && startOver),
  ];
}

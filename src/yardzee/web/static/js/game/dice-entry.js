// Scoring dice first: tap the five dice, see what each box would give, and tap one.

import { h } from "../dom.js";
import { marksFor } from "../parts/advice.js";
import { diceRow, die, keypad } from "../parts/dice.js";
import { toast } from "../parts/toast.js";
import { anotherButton, openBoxes, showOpenBoxes } from "./box-sheet.js";

const LOWER_BOXES_ACROSS = 4;

/** Fill a box with the dice that lie. Out of reach the points are unknown, and the server adds them up. */
export function scoreDice(live, turn, box, options, moves) {
  const points = options?.boxes[box.id];
  if (options && points === undefined) return toast(options.note);
  const text = `${live.player(turn.seat).name}'s ${points ?? "dice"} in ${box.label}`;
  live.scoreTurn(turn, moves, text, { box: box.id, points });
}

export function drawOptions(live, turn, options, onBox, advised) {
  const { extra } = live.view.layout;
  const tick = options?.boxes.extra === undefined ? [] : [{ id: "extra", label: extra.label }];
  const option = (box) => {
    const points = options?.boxes[box.id];
    const barred = Boolean(options) && points === undefined;
    return h(
      "button.option",
      {
        class: { scores: points > 0, barred, advised: box.id === advised },
        "aria-disabled": barred,
        onclick: () => onBox(box),
      },
      h("span", box.label),
      h("b", barred ? "✕" : (points ?? "…")),
    );
  };
  // Rows of even length, so that no box is left alone on one.
  const group = (boxes, most = boxes.length) => {
    const across = Math.ceil(boxes.length / Math.ceil(boxes.length / most));
    return boxes.length > 0 && h(".option-row", { vars: { across } }, boxes.map(option));
  };
  const open = [...openBoxes(live, turn.seat), ...tick];
  return [
    options?.note ? h("p.note", options.note) : null,
    h(
      ".options",
      { role: "group", "aria-label": "Pick a box" },
      group(open.filter((box) => box.face)),
      group(
        open.filter((box) => !box.face),
        LOWER_BOXES_ACROSS,
      ),
    ),
  ];
}

function drawPlace(draft, { face, kept, typed, replaced }, place, advised) {
  const choosing = Boolean(draft.state.keep) && typed === undefined;
  const props =
    typed !== undefined
      ? { "aria-label": `Remove ${face}`, onclick: () => draft.erase(typed) }
      : choosing
        ? {
            "aria-label": `Keep ${face}`,
            "aria-pressed": Boolean(kept),
            onclick: () => draft.toggleKeep(place),
          }
        : { "aria-label": face ? `Die showing ${face}` : "No die yet", disabled: true };
  return h(
    "button.die-button",
    { ...props, class: { kept: advised ?? kept, replaced: replaced && face } },
    die(face),
  );
}

function drawOffer(draft, hints) {
  const { offer } = draft.turn;
  return [
    hints.drawTaking(),
    h(
      ".pair",
      h("button.offer", { onclick: () => draft.take() }, "Take", diceRow(offer)),
      hints.button(),
    ),
  ];
}

const askThrowsLeft = (draft) =>
  h(
    ".coach-says.stack.tight",
    h("p", "How many throws do you have left?"),
    h(
      ".pair",
      [2, 1, 0].map((left) =>
        h("button", { onclick: () => draft.setThrowsLeft(left) }, ["None", "One", "Two"][left]),
      ),
    ),
  );

export function drawDiceEntry(live, draft, hints, onBox) {
  const { turn, dice, state } = draft;
  const untouched = !draft.touched && !state.lying;
  const pickBox = h("button.quiet", { onclick: () => showOpenBoxes(live, turn) }, "Pick a box");
  const startOver = h("button.quiet", { onclick: () => draft.startOver() }, "Clear dice");
  const advice = dice && draft.knowsThrowsLeft ? hints.about(dice, draft.throwsLeft) : null;
  const best = advice?.value?.options[0];
  const advised = best?.keep && marksFor(dice, best.keep);
  const throwAgain = h(
    "button",
    { class: { quiet: !advised, primary: advised }, onclick: () => draft.throwAgain(advised) },
    "Throw again",
  );
  return [
    h(".stack.tight", untouched && turn.offer && drawOffer(draft, hints)),
    untouched
      ? h(".tray.idle", anotherButton(live, turn) ?? h("p", "Tap the five dice, or"), pickBox)
      : h(
          ".tray",
          { role: "group", "aria-label": "Your dice" },
          draft.places.map((place, index) => drawPlace(draft, place, index, advised?.[index])),
        ),
    dice
      ? h(
          ".stack.tight",
          { key: "options" },
          advice
            ? hints.draw(advice)
            : hints.wanted && !draft.knowsThrowsLeft && askThrowsLeft(draft),
          drawOptions(live, turn, draft.options.value, onBox, best?.box),
          h(".pair.actions", startOver, hints.button(), draft.throwsLeft > 0 && throwAgain),
        )
      : h(
          ".stack.tight",
          { key: "keypad" },
          state.keep && h("p.help", "Tap the dice you kept, then enter the new ones."),
          keypad((face) => draft.type(face)),
          state.keep && startOver,
        ),
  ];
}

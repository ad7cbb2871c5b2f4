// A full game or a quick one, and how long each would take these players.

import { figure, say, sayCount } from "../words.js";
import { segmented, withDetail } from "./fields.js";

/** @import { NewPlayer, Paces } from "../shapes.js" */
/** @import { RulesPicker } from "./rules-picker.js" */

const EXACT_BELOW_MINUTES = 15;
const HOURS_FROM_MINUTES = 90;

/** @param {NewPlayer} player @param {Paces} paces */
function secondsForTurn({ name, bot, dice }, { usual, people }) {
  if (bot) return usual.bot;
  if (dice === "digital") return usual.digital;
  return Object.hasOwn(people, name) ? people[name] : usual.real;
}

/** @param {number} seconds */
function roughly(seconds) {
  const step = seconds < EXACT_BELOW_MINUTES * 60 ? 1 : 5;
  const all = Math.max(1, Math.round(seconds / 60 / step) * step);
  if (all < HOURS_FROM_MINUTES) return say("about {minutes} min", { minutes: all });
  const [hours, minutes] = [Math.floor(all / 60), all % 60];
  return minutes
    ? say("about {hours} h {minutes} min", { hours, minutes })
    : say("about {hours} h", { hours });
}

/** @param {RulesPicker} picker @param {NewPlayer[]} players @param {Paces} paces */
export function drawLength(picker, players, paces) {
  const { length, standard, remembered, kind } = picker.game;
  if (!length) return null;
  const { switch: id, quick, turns_for_each: turnsForEach } = length;
  const [full, current] = [standard[id], picker.rules[id]];
  const round = players.reduce((sum, player) => sum + secondsForTurn(player, paces), 0);
  // A length of the family's own stays on offer while they look at the others.
  const own = [current, remembered[id]].find((value) => value !== full && value !== quick);
  const values = [...new Set([full, own, quick])].filter((value) => typeof value === "number");
  if (values.length < 2) return null;
  /** @param {number} value */
  const label = (value) =>
    withDetail(
      value === full ? say("Full game") : value === quick ? say("Quick game") : say("Your own"),
      kind === "farkle"
        ? say("to {points}", { points: figure(value) })
        : sayCount("{count} round", "{count} rounds", value),
      round > 0 && roughly(round * value * turnsForEach),
    );
  const wasQuick = current === quick && remembered[id] === quick;
  return segmented(
    say("Length"),
    values.sort((a, b) => b - a).map((value) => ({ value, label: label(value) })),
    Number(current),
    (value) => picker.set({ [id]: value }),
    { kind: "segments.lengths", help: wasQuick && say("A quick game, like last time.") },
  );
}

// Changing a house rule in mid-game: the switches, then what they would do to the scores.

import { askGame, changing } from "../api.js";
import { h } from "../dom.js";
import { avatar, name, whenLoaded } from "../parts/frame.js";
import { closeSheet, openSheet } from "../parts/sheet.js";
import { drawSwitches, isIdle } from "../parts/switches.js";
import { figure, say, sayAs, sayParts } from "../words.js";

/** @import { HouseRules, RuleChange } from "../shapes.js" */
/** @import { LiveGame } from "./live.js" */
/** @import { Player } from "./types.js" */

/** @typedef {HouseRules["rules"]} Settings */

/** @param {{ old: number, new: number }} change */
const fromTo = (change) =>
  change.old === change.new
    ? h("b", figure(change.new))
    : // Translators: points before and after a change of rules.
      sayParts("{old} → {new}", { old: figure(change.old), new: h("b", figure(change.new)) });

/** @param {Player} player @param {RuleChange} change */
function drawPlayerChange(player, change) {
  const boxes = change.boxes.filter(({ seat }) => seat === player.seat);
  const total = change.totals.find(({ seat }) => seat === player.seat);
  if (!boxes.length && !total) return null;
  return h(
    "section.rescored",
    h("h3", avatar(player.name, player.seat), name(player.name)),
    h(
      "dl",
      boxes.map((box) =>
        h(
          "div",
          h("dt", box.label, box.as_written && h("small", say("Stays as written"))),
          h("dd", fromTo(box)),
        ),
      ),
      total && h(".total", h("dt", say("Total")), h("dd", fromTo(total))),
    ),
  );
}

/** @param {LiveGame} live @param {RuleChange} change */
function drawChange(live, change) {
  const { players, finished } = live.shown;
  return [
    change.changes.length > 0 &&
      h(
        ".note",
        h("b", say("From now on")),
        h(
          "ul.bullets",
          change.changes.map((rule) => h("li", rule)),
        ),
      ),
    change.boxes.length + change.totals.length > 0
      ? players.map((player) => drawPlayerChange(player, change))
      : h("p", say("No score so far changes.")),
    change.finished !== finished &&
      h("p.note.bad", finished ? say("The game then goes on.") : say("That ends the game.")),
    h("p.help", say("Undo takes it back.")),
  ];
}

/** @param {LiveGame} live */
export function showRuleChange(live) {
  const [offered, previewed] = [changing(), changing()];
  /** What has been set here, whether or not it differs from the game's. @type {Settings} */
  const chosen = {};

  /** @param {HouseRules} game */
  function drawForm({ switches: every, rules: current }) {
    // That would be another game, and no change to this one.
    const switches = every.filter(({ id }) => id !== "playing");
    const rules = { ...current, ...chosen };
    const ids = switches
      .filter((item) => rules[item.id] !== current[item.id] && !isIdle(item, rules))
      .map(({ id }) => id);
    return h(
      "form.stack",
      { onsubmit: () => showPreview(Object.fromEntries(ids.map((id) => [id, rules[id]]))) },
      drawSwitches(switches, rules, (changes) => Object.assign(chosen, changes)),
      h(".sheet-foot", h("button.primary", { disabled: !ids.length }, say("See what changes"))),
    );
  }

  function showForm() {
    const game = () => offered(live.stored.rules, () => askGame(live.id, "house-rules"));
    openSheet(say("Change a house rule"), () => whenLoaded(game(), drawForm));
  }

  /** @param {Settings} rules */
  function showPreview(rules) {
    const agree = () => {
      closeSheet();
      live.send(sayAs("name of a move", "The change of rules"), { move: "rules", rules });
    };
    openSheet(say("Change the rules?"), () => {
      // Others may play on while it is being read.
      const change = previewed([rules, live.stored.version], () =>
        askGame(live.id, "rule-change", { rules }),
      );
      return [
        h(
          ".stack.tight",
          whenLoaded(change, (value) => drawChange(live, value)),
        ),
        h(
          ".sheet-foot.pair",
          h("button", { onclick: showForm }, say("Back")),
          h("button.primary", { disabled: !change.value, onclick: agree }, say("Change them")),
        ),
      ];
    });
  }

  showForm();
}

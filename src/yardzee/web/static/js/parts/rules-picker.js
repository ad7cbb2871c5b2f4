// The choice of a game and its house rules, for any page that needs one.

import { ask } from "../api.js";
import { h, redraw } from "../dom.js";
import { field, segmented } from "./fields.js";
import { problem } from "./frame.js";
import { showRulebook } from "./rulebook.js";

const same = (a, b) => Object.keys(a).every((id) => a[id] === b[id]);

export class RulesPicker {
  summary = "";
  error = null;

  constructor(games, chosen, onChange = () => {}) {
    this.games = games;
    this.byGame = Object.fromEntries(games.map((game) => [game.id, { ...game.remembered }]));
    this.game = games.find((game) => game.id === chosen) ?? games[0];
    this.onChange = onChange;
    this.check();
  }

  /** The game and its switches, as a record or a question gives them. */
  get choice() {
    return { game: this.game.id, rules: { ...this.byGame[this.game.id] } };
  }

  async check() {
    const asked = (this.asked = ask("rulebook", this.choice).catch((error) => error));
    const answer = await asked;
    if (asked !== this.asked) return;
    this.error = answer instanceof Error ? answer : null;
    this.summary = answer.summary ?? "";
    redraw();
  }

  set(switches) {
    Object.assign(this.byGame[this.game.id], switches);
    this.check();
    this.onChange();
  }

  drawGames() {
    const choices = this.games.map((game) => ({ value: game, label: game.title }));
    const choose = (game) => {
      this.game = game;
      this.set({});
    };
    return [
      h(
        ".stack.tight",
        segmented("Game", choices, this.game, choose, { kind: "tiles" }),
        h("p.help", this.game.blurb),
      ),
      this.drawPresets(),
    ];
  }

  drawPresets() {
    const { presets } = this.game;
    if (!presets.length) return null;
    const current = presets.find((preset) => same(preset.rules, this.choice.rules));
    const choices = presets.map((preset) => ({ value: preset, label: preset.name }));
    return segmented(`${this.game.title} rules`, choices, current, (preset) =>
      this.set(preset.rules),
    );
  }

  drawFold(...more) {
    return h(
      "details.fold",
      h("summary", "House rules"),
      h(
        ".stack",
        this.game.switches.map((item) => this.drawSwitch(item)),
        more,
        this.error && problem(this.error),
        h(
          ".pair",
          h(
            "button",
            { type: "button", onclick: () => this.set(this.game.standard) },
            "Back to standard",
          ),
          h(
            "button",
            { type: "button", onclick: () => showRulebook(ask("rulebook", this.choice)) },
            "Read the rules",
          ),
        ),
      ),
    );
  }

  /** All of it behind its summary, for a page that is about something else. */
  drawAsFold(...more) {
    return h(
      "details.fold",
      h("summary", this.summary || "Game"),
      h(".stack", this.drawGames(), this.drawFold(), more),
    );
  }

  drawSwitch({ id, label, help, choices, numbers }) {
    const value = this.choice.rules[id];
    if (!numbers)
      return segmented(label, choices, value, (chosen) => this.set({ [id]: chosen }), { help });
    const oninput = ({ target }) =>
      this.set({ [id]: /^\d+$/.test(target.value) ? Number(target.value) : target.value });
    return field(label, { type: "number", inputmode: "numeric", ...numbers, value, oninput }, help);
  }
}

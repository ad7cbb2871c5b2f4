// The choice of a game and its house rules, for any page that needs one.

import { ask, changing } from "../api.js";
import { h } from "../dom.js";
import { say } from "../words.js";
import { field, segmented } from "./fields.js";
import { problem } from "./frame.js";
import { showRulebook } from "./rulebook.js";

/** @import { Child, Input } from "../nodes.js" */
/** @import { CatalogGame, RulesAsked, SwitchJson } from "../shapes.js" */

/** @typedef {Required<RulesAsked>["rules"]} Switches */
/** @typedef {{game: string, byGame?: Record<string, Switches>}} RulesForm */

/** @param {Switches} a @param {Switches} b */
const same = (a, b) => Object.keys(a).every((id) => a[id] === b[id]);

export class RulesPicker {
  question = changing();
  lastSummary = "";

  /**
   * The choice is kept in `form`: the `game`, and `byGame`, the switches of each game looked at.
   * @param {CatalogGame[]} games @param {RulesForm} form @param {() => unknown} onChange
   */
  constructor(games, form, onChange = () => {}) {
    this.games = games;
    this.form = form;
    this.onChange = onChange;
    form.byGame = { ...form.byGame, [this.game.id]: this.rulesOf(this.game.id) };
  }

  get game() {
    return this.games.find((game) => game.id === this.form.game) ?? this.games[0];
  }

  /** @param {string} id */
  rulesOf(id) {
    return { ...this.games.find((game) => game.id === id)?.remembered, ...this.form.byGame?.[id] };
  }

  /** The game and its switches, as a record or a question gives them. */
  get choice() {
    return { game: this.game.id, rules: this.rulesOf(this.game.id) };
  }

  get book() {
    const { choice } = this;
    return this.question(choice, () => ask("rulebook", choice));
  }

  get error() {
    return this.book.error;
  }

  /** The last one stands while the next is on its way. */
  get summary() {
    this.lastSummary = this.error ? "" : (this.book.value?.summary ?? this.lastSummary);
    return this.lastSummary;
  }

  /** @param {Switches} switches */
  set(switches) {
    const rules = { ...this.choice.rules, ...switches };
    this.form.byGame = { ...this.form.byGame, [this.game.id]: rules };
    this.onChange();
  }

  drawGames() {
    const choices = this.games.map((game) => ({ value: game, label: game.title }));
    /** @param {CatalogGame} game */
    const choose = (game) => {
      this.form.game = game.id;
      this.set({});
    };
    return [
      h(
        ".stack.tight",
        segmented(say("Game"), choices, this.game, choose, { kind: "tiles" }),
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
    return segmented(say("{game} rules", { game: this.game.title }), choices, current, (preset) =>
      this.set(preset.rules),
    );
  }

  /** @param {Child[]} more */
  drawFold(...more) {
    return h(
      "details.fold",
      h("summary", say("House rules")),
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
            say("Back to standard"),
          ),
          h(
            "button",
            { type: "button", onclick: () => showRulebook(() => ask("rulebook", this.choice)) },
            say("Read the rules"),
          ),
        ),
      ),
    );
  }

  /**
   * All of it behind its summary, for a page that is about something else.
   * @param {Child[]} more
   */
  drawAsFold(...more) {
    return h(
      "details.fold",
      h("summary", this.summary || say("Game")),
      h(".stack", this.drawGames(), this.drawFold(), more),
    );
  }

  /** @param {SwitchJson} item */
  drawSwitch({ id, label, help, choices, numbers }) {
    const value = this.choice.rules[id];
    if (!numbers)
      return segmented(label, choices, value, (chosen) => this.set({ [id]: chosen }), { help });
    /** @param {Input} event */
    const oninput = ({ target }) =>
      this.set({ [id]: /^\d+$/.test(target.value) ? Number(target.value) : target.value });
    return field(label, { type: "number", inputmode: "numeric", ...numbers, value, oninput }, help);
  }
}

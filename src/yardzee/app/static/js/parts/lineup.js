// Who is playing, in order.

import { h } from "../dom.js";
import { textForm } from "./fields.js";
import { avatar, menuItem, name } from "./frame.js";
import { icon, iconButton } from "./icons.js";
import { closeSheet, openSheet } from "./sheet.js";
import { toast } from "./toast.js";

/** @import { BotLevel, Catalog, NewPlayer } from "../shapes.js" */

export class Lineup {
  /**
   * `form` keeps the `players`, and the name that is being `typed`.
   * @param {{players: NewPlayer[], typed?: string}} form @param {Catalog} catalog
   */
  constructor(form, { names, limits }) {
    this.form = form;
    this.players = form.players;
    this.known = names;
    this.limits = limits;
  }

  /** @param {string} text */
  has(text) {
    return this.players.some((player) => player.name.toLowerCase() === text.toLowerCase());
  }

  /** @param {NewPlayer} player */
  add(player) {
    const refusal = this.has(player.name)
      ? `${player.name} is already playing. Add an initial for a second one.`
      : this.players.length >= this.limits.players &&
        `A game seats ${this.limits.players} at most.`;
    if (refusal) toast(refusal);
    else this.players.push(player);
    return !refusal;
  }

  /** A name that was typed and not added yet is meant to play too. */
  addTyped() {
    const typed = this.form.typed?.trim();
    if (typed && !this.add({ name: typed })) return false;
    this.form.typed = "";
    return true;
  }

  /** @param {BotLevel[]} bots */
  showBots(bots) {
    /** @param {string} level */
    const addBot = (level) => () => {
      const base = `${level[0].toUpperCase()}${level.slice(1)} bot`;
      let number = 1;
      const numbered = () => (number > 1 ? `${base} ${number}` : base);
      while (this.has(numbered())) number++;
      this.add({ name: numbered(), bot: level });
      closeSheet();
    };
    openSheet("Add a bot", () =>
      bots.map(({ level, about }) =>
        menuItem("bot", level[0].toUpperCase() + level.slice(1), addBot(level), about),
      ),
    );
  }

  /** @param {NewPlayer} player @param {number} place */
  drawPlayer(player, place) {
    const { players } = this;
    const moveUp = () => players.splice(place - 1, 0, ...players.splice(place, 1));
    return h(
      "li",
      avatar(player.name, place),
      h("span.who", name(player.name)),
      place > 0 && iconButton("up", `Move ${player.name} up`, { onclick: moveUp }),
      iconButton("close", `Remove ${player.name}`, { onclick: () => players.splice(place, 1) }),
    );
  }

  /** @param {string} heading @param {BotLevel[]} bots */
  draw(heading, bots = []) {
    const offered = this.known.filter((known) => !this.has(known));
    return h(
      "section.lineup.stack.tight",
      h("h2", heading),
      h(
        "ol.standings",
        this.players.map((player, place) => this.drawPlayer(player, place)),
      ),
      h(
        ".chips",
        offered.map((known) =>
          h("button.chip", { onclick: () => this.add({ name: known }) }, icon("plus"), name(known)),
        ),
        bots.length > 0 &&
          h("button.chip", { onclick: () => this.showBots(bots) }, icon("bot"), "Add a bot"),
      ),
      textForm("Add a name", "Add", () => this.addTyped(), {
        value: this.form.typed,
        oninput: ({ target }) => (this.form.typed = target.value),
        maxlength: this.limits.name,
      }),
    );
  }
}

// Who is playing, in order.

import { h } from "../dom.js";
import { say, sayCount } from "../words.js";
import { textForm } from "./fields.js";
import { avatar, menuItem, name } from "./frame.js";
import { icon, iconButton } from "./icons.js";
import { closeSheet, openSheet } from "./sheet.js";
import { toast } from "./toast.js";

/** @import { BotLevel, Catalog, NewPlayer } from "../shapes.js" */

/** By level, what the choice is called and what the bot is. @type {Record<string, string[]>} */
const BOTS = {
  beginner: [say("Beginner"), say("Beginner bot")],
  casual: [say("Casual"), say("Casual bot")],
  expert: [say("Expert"), say("Expert bot")],
  champion: [say("Champion"), say("Champion bot")],
};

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
      ? say("{name} is already playing. Add an initial for a second one.", { name: player.name })
      : this.players.length >= this.limits.players &&
        sayCount(
          "A game seats {count} at most.",
          "A game seats {count} at most.",
          this.limits.players,
        );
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
      const [, base] = BOTS[level];
      let number = 1;
      const numbered = () => (number > 1 ? `${base} ${number}` : base);
      while (this.has(numbered())) number++;
      this.add({ name: numbered(), bot: level });
      closeSheet();
    };
    openSheet(say("Add a bot"), () =>
      bots.map(({ level, about }) => menuItem("bot", BOTS[level][0], addBot(level), about)),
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
      place > 0 &&
        iconButton("up", say("Move {name} up", { name: player.name }), { onclick: moveUp }),
      iconButton("close", say("Remove {name}", { name: player.name }), {
        onclick: () => players.splice(place, 1),
      }),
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
          h("button.chip", { onclick: () => this.showBots(bots) }, icon("bot"), say("Add a bot")),
      ),
      textForm(say("Add a name"), say("Add"), () => this.addTyped(), {
        value: this.form.typed,
        oninput: ({ target }) => (this.form.typed = target.value),
        maxlength: this.limits.name,
      }),
    );
  }
}

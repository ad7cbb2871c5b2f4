// The games to choose from: a few as tiles, and the rest one tap away.

import { h } from "../dom.js";
import { say } from "../words.js";
import { blurbOf } from "./catalog.js";
import { icon } from "./icons.js";

/** @import { Child } from "../nodes.js" */
/** @import { CatalogGame } from "../shapes.js" */

const TILES = 5;
const LETTERS_THAT_FIT = 9;

export class GameTiles {
  isOpen = false;
  /** The tile to hand the focus to, once the list that had it is gone. */
  focusOn = "";

  /** @param {CatalogGame[]} games The first stays first. @param {string[]} usual */
  constructor(games, usual) {
    const played = usual.flatMap((key) => games.filter((game) => game.key === key));
    this.games = games;
    this.tiles = [...new Set([games[0], ...played, ...games])].slice(0, TILES);
  }

  /**
   * @param {CatalogGame} chosen @param {(game: CatalogGame) => unknown} onChoose
   * @param {Child} [links] To end the list of the rest.
   */
  draw(chosen, onChoose, links) {
    if (!this.tiles.includes(chosen)) this.tiles[TILES - 1] = chosen;
    const rest = this.games.filter((game) => !this.tiles.includes(game));
    /** @param {CatalogGame} game */
    const tile = (game) =>
      h(
        "label",
        { key: game.key, class: { long: game.title.length > LETTERS_THAT_FIT } },
        h("input", {
          type: "radio",
          name: "game",
          checked: game === chosen,
          onchange: () => onChoose(game),
          hook: (input) => {
            if (this.focusOn !== game.key) return;
            this.focusOn = "";
            input.focus();
          },
        }),
        h("span", h("bdi", game.title)),
      );
    /** @param {CatalogGame} game */
    const item = (game) => {
      const onclick = () => {
        [this.isOpen, this.focusOn] = [false, game.key];
        onChoose(game);
      };
      return h(
        "button.menu-item",
        { type: "button", onclick },
        h("span", h("bdi", game.title), " ", h("small", blurbOf(game))),
      );
    };
    const more = h(
      "button.more-tile",
      { type: "button", "aria-expanded": this.isOpen, onclick: () => (this.isOpen = !this.isOpen) },
      say("More"),
      icon("up"),
    );
    return [
      h(
        "fieldset.field",
        h("legend", say("Game")),
        h(".tiles", this.tiles.map(tile), (rest.length > 0 || Boolean(links)) && more),
      ),
      this.isOpen && h(".menu-grid.more-list", rest.map(item), links),
    ];
  }
}

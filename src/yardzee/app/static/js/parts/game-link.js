import { h } from "../dom.js";
import { figure, verdict, when } from "../words.js";
import { name } from "./frame.js";
import { icon } from "./icons.js";

/** @import { Summary } from "../shapes.js" */

/** @typedef {Omit<Summary, "bot_is_up">} Listed */

/**
 * A game in a list.
 * @param {Listed} game
 */
export const gameLine = (game) =>
  h(
    "span",
    h("b", game.finished ? verdict(game.players) : `Round ${game.round}`),
    h(
      "span.scores",
      game.players.map((player) => h("span", name(player.name), " ", h("b", figure(player.total)))),
    ),
    h("small", `${game.title} · ${when(game.started)}${game.ended_early ? " · ended early" : ""}`),
  );

/** @param {Listed} game */
export const gameLink = (game) =>
  h("a.button.menu-item.game-link", { href: `#/game/${game.id}` }, gameLine(game), icon("next"));

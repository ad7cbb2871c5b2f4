// The scoreboard for a tablet or TV, to be read from across the yard.

import { h } from "../dom.js";
import { drawNoView, drawTrouble } from "../game/banners.js";
import { LiveGame } from "../game/live.js";
import { byPlace } from "../game/results.js";
import { confetti } from "../parts/confetti.js";
import { diceRow } from "../parts/dice.js";
import { name, seatColour } from "../parts/frame.js";
import { icon } from "../parts/icons.js";
import { ordinal, roundOf, verdict } from "../words.js";

const ONE_COLUMN_UP_TO = 6;

export function boardPage(id) {
  const live = new LiveGame(id, (view, before) => {
    if (view.next && before && view.next !== before.next) location.hash = `#/board/${view.next}`;
  });

  const row = (player) =>
    h(
      "li",
      {
        vars: seatColour(player.seat),
        class: { up: live.view.finished ? player.place === 1 : player.seat === live.view.turn.seat, left: player.left },
      },
      h("span.place", ordinal(player.place)),
      h("span.who", name(player.name)),
      h("b", player.total),
    );

  function draw() {
    const { view } = live;
    if (!view) return drawNoView(live);
    const columns = view.players.length > ONE_COLUMN_UP_TO ? 2 : 1;
    return h(
      "main.board",
      { vars: { players: view.players.length, "wide-rows": Math.ceil(view.players.length / columns) } },
      view.finished && confetti(),
      h(
        "header",
        h("a.button.plain.square", { href: `#/game/${id}`, "aria-label": "Show the card" }, icon("back")),
        h("h1", view.finished ? verdict(view.players) : [name(live.player(view.turn.seat).name), "’s turn"]),
        view.turn?.dice && diceRow(view.turn.dice),
        h("p", view.finished ? "Final scores" : roundOf(view)),
      ),
      drawTrouble(live),
      h("ol", { class: { two: columns === 2 } }, byPlace(view.players).map(row)),
      h("footer", h("p.news", { "aria-live": "polite" }, view.news.at(-1)?.text), h("p", view.summary)),
    );
  }

  return { draw, close: () => live.close() };
}

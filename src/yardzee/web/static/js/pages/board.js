// The scoreboard for a tablet or TV, to be read from across the yard.

import { h } from "../dom.js";
import { drawNoView, drawTrouble } from "../game/banners.js";
import { LiveGame } from "../game/live.js";
import { hasOdds, LiveOdds, oddsChart } from "../game/odds.js";
import { byPlace } from "../game/results.js";
import { confetti } from "../parts/confetti.js";
import { diceRow } from "../parts/dice.js";
import { name, seatColour } from "../parts/frame.js";
import { icon } from "../parts/icons.js";
import { recall, remember } from "../saved.js";
import { figure, ordinal, percent, roundOf, verdict } from "../words.js";

const ONE_COLUMN_UP_TO = 6;

export function boardPage(id) {
  const live = new LiveGame(id, (view, before) => {
    if (view.next && before && view.next !== before.next) location.hash = `#/board/${view.next}`;
  });

  const odds = new LiveOdds(live);
  let oddsOn = recall("odds", false);
  let chart = null;
  const showsOdds = () => oddsOn && hasOdds(live.view);
  const toggleOdds = () => remember("odds", (oddsOn = !oddsOn));

  const row = (player) =>
    h(
      "li",
      {
        vars: seatColour(player.seat),
        class: {
          up: live.view.finished ? player.place === 1 : player.seat === live.view.turn.seat,
          left: player.left,
        },
      },
      h("span.place", ordinal(player.place)),
      h("span.who", name(player.name)),
      h("b", figure(player.total)),
      showsOdds() &&
        !live.view.finished &&
        h(
          "span.odds",
          odds.chances?.[player.seat] === undefined ? "…" : percent(odds.chances[player.seat]),
        ),
    );

  function draw() {
    const { view } = live;
    if (!view) return drawNoView(live);
    if (showsOdds() && !view.finished) odds.update();
    chart = showsOdds() && view.finished && (chart || oddsChart(view));
    const columns = view.players.length > ONE_COLUMN_UP_TO ? 2 : 1;
    return h(
      "main.board",
      {
        vars: {
          players: view.players.length,
          "wide-rows": Math.ceil(view.players.length / columns),
        },
      },
      live.justFinished && confetti(),
      h(
        "header",
        h(
          "a.button.plain.square",
          { href: `#/game/${id}`, "aria-label": "Show the card" },
          icon("back"),
        ),
        h(
          "h1",
          view.finished
            ? verdict(view.players)
            : [name(live.player(view.turn.seat).name), "'s turn"],
        ),
        view.turn?.dice && diceRow(view.turn.dice),
        view.turn?.points > 0 && h("p", `${figure(view.turn.points)} at risk`),
        h("p", view.finished ? "Final scores" : roundOf(view)),
      ),
      drawTrouble(live),
      h("ol", { class: { two: columns === 2 } }, byPlace(view.players).map(row)),
      chart && chart(),
      h(
        "footer",
        h("p.news", { "aria-live": "polite" }, view.news.at(-1)?.text),
        h("p", view.summary),
        hasOdds(view) &&
          h("button", { "aria-pressed": oddsOn, onclick: toggleOdds }, "Chance of winning"),
      ),
    );
  }

  return { draw, title: () => "Scoreboard", close: () => live.close() };
}

// The scoreboard for a tablet or TV, to be read from across the yard.

import { h } from "../dom.js";
import { drawNoView, drawTrouble } from "../game/banners.js";
import { tableFollower } from "../game/follow.js";
import { roundOf, verdict } from "../game/headlines.js";
import { LiveGame } from "../game/live.js";
import { hasOdds, liveOdds, oddsChart } from "../game/odds.js";
import { byPlace } from "../game/results.js";
import { shortNames } from "../game/short-names.js";
import { sure } from "../game/sure.js";
import { keepAwake } from "../game/wake.js";
import { confetti } from "../parts/confetti.js";
import { diceRow } from "../parts/dice.js";
import { name, seatColour } from "../parts/frame.js";
import { icon } from "../parts/icons.js";
import { recall, remember } from "../saved.js";
import { figure, ordinal, say, sayParts } from "../words.js";

/** @import { Player } from "../game/types.js" */

const ONE_COLUMN_UP_TO = 6;
const LETTERS_SHOWN = 18;

/** @param {string} id */
export function boardPage(id) {
  const live = new LiveGame(id);
  const letSleep = keepAwake();
  const follow = tableFollower(live, "board");
  const [odds, chart] = [liveOdds(), oddsChart()];
  let oddsOn = recall("odds", false);
  const showsOdds = () => oddsOn && hasOdds(live.shown);
  const toggleOdds = () => {
    oddsOn = !oddsOn;
    remember("odds", oddsOn);
  };

  /**
   * @param {Player} player @param {string} shortName
   * @param {Record<string, string> | false} chances
   */
  const row = (player, shortName, chances) =>
    h(
      "li",
      {
        vars: seatColour(player.seat),
        class: {
          up: live.shown.finished ? player.place === 1 : player.seat === live.shown.turn?.seat,
          left: player.left,
        },
      },
      h("span.place", ordinal(player.place)),
      h("span.who", name(shortName)),
      h("b", figure(player.total)),
      chances && h("span.odds", chances[player.seat] ?? "…"),
    );

  function draw() {
    follow();
    const { view } = live;
    if (!view) return drawNoView(live);
    const { stored } = live;
    const chances = showsOdds() && !view.finished && odds(stored);
    const ranked = byPlace(view.players);
    const names = shortNames(
      ranked.map((player) => player.name),
      LETTERS_SHOWN,
    );
    const letters = Math.max(
      ...ranked.map(({ total }, at) => names[at].length + figure(total).length),
    );
    const columns = view.players.length > ONE_COLUMN_UP_TO ? 2 : 1;
    return h(
      "main.board",
      {
        vars: {
          players: view.players.length,
          letters: letters + (chances ? 3 : 0),
          "wide-rows": Math.ceil(view.players.length / columns),
        },
      },
      live.justFinished && confetti(),
      h(
        "header",
        h(
          "a.button.plain.square",
          { href: `#/game/${id}`, "aria-label": say("Show the card") },
          icon("back"),
        ),
        h(
          "h1",
          view.finished
            ? verdict(view.players)
            : sayParts("{name}'s turn", { name: name(live.seated(sure(view.turn).seat).name) }),
        ),
        view.turn?.dice && diceRow(view.turn.dice),
        view.turn &&
          "points" in view.turn &&
          view.turn.points > 0 &&
          h("p", say("{points} at risk", { points: figure(view.turn.points) })),
        h("p", view.finished ? say("Final scores") : roundOf(view)),
      ),
      h(".board-banners", drawTrouble(live)),
      h(
        "ol",
        { class: { two: columns === 2 } },
        ranked.map((player, at) => row(player, names[at], chances)),
      ),
      showsOdds() && view.finished && chart(stored),
      h(
        "footer",
        h("p.news", { "aria-live": "polite" }, view.news.at(-1)?.text),
        h("p", view.summary),
        hasOdds(view) &&
          h("button", { "aria-pressed": oddsOn, onclick: toggleOdds }, say("Chance of winning")),
      ),
    );
  }

  return {
    draw,
    title: () => say("Scoreboard"),
    close() {
      letSleep();
      live.close();
    },
  };
}

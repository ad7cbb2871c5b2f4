// How well everyone played, and how much was luck.

import { askGame, changing } from "../api.js";
import { h } from "../dom.js";
import { drawNoView } from "../game/banners.js";
import { LiveGame } from "../game/live.js";
import { hasOdds, oddsChart } from "../game/odds.js";
import { standingOf } from "../game/projection.js";
import { diceRow } from "../parts/dice.js";
import { avatar, name, topBar, whenLoaded } from "../parts/frame.js";
import { counted, percent } from "../words.js";

/** @import { AccountJson, GradedJson, HostedView, Review } from "../shapes.js" */

/** @type {Record<string, string>} */
const VERDICTS = {
  best: "Best",
  good: "Good",
  slip: "Slip",
  mistake: "Mistake",
  blunder: "Blunder",
  gamble: "Good gamble",
};

/** @param {number} value */
const signed = (value) =>
  Math.abs(value) < 0.05 ? "0" : `${value < 0 ? "−" : "+"}${Math.abs(value).toFixed(1)}`;

/** @param {GradedJson} graded */
const choice = ({ turn, dice, chosen, better, cost, verdict }) =>
  h(
    "li",
    h(
      ".choice-head",
      h("small", `Turn ${turn}`),
      diceRow(dice),
      h(`span.verdict-tag.${verdict}`, VERDICTS[verdict]),
    ),
    h(
      "p",
      h("b", chosen),
      better && ` cost ${cost.toFixed(1)}. `,
      better && (verdict === "gamble" ? `It won more often than ${better}.` : `Better: ${better}.`),
    ),
  );

/**
 * With nothing graded, two figures that mostly cancel would explain less than their sum.
 * @param {AccountJson} player
 */
const earlyEnd = ({ unplayed, choices }) => (choices.length ? unplayed : 0);

/** @param {AccountJson} player @param {number} scale */
function drawTerms(player, scale) {
  /** @param {string} label @param {number} value */
  const term = (label, value) =>
    h(
      "div",
      h("dt", label),
      h("dd.swing", {
        "aria-hidden": true,
        class: { down: value < 0 },
        vars: { share: Math.abs(value) / scale },
      }),
      h("dd", signed(value)),
    );
  return h(
    "dl.figures.terms",
    h("div", h("dt", "Par"), h("dd", player.par.toFixed(1))),
    term("Luck", player.luck),
    term("Lost", -player.lost),
    term("Ungraded", player.ungraded - earlyEnd(player)),
    earlyEnd(player) !== 0 && term("Early end", earlyEnd(player)),
    h(
      "div",
      h("dt", h("b", player.complete ? "Total" : "Expected total")),
      h("dd", player.complete ? player.scored : player.total.toFixed(1)),
    ),
  );
}

/** @param {AccountJson} player @param {number} scale */
const drawPlayer = (player, scale) =>
  h(
    "section.panel.stack.tight",
    h("h2.review-name", avatar(player.name, player.seat), name(player.name), h("b", player.scored)),
    player.beats !== null && h("p", `That beats ${percent(player.beats)} of an expert's games.`),
    drawTerms(player, scale),
    h(
      "p.help",
      `${player.turns_graded} of ${counted(player.turns, "turn")} graded in full (${counted(player.choices.length, "choice")}).`,
    ),
    player.costliest.length > 0 && [
      h("h3", "Costliest choices"),
      h("ul.choices", player.costliest.map(choice)),
    ],
    player.choices.length > 0 &&
      h("details.fold", h("summary", "Every choice"), h("ul.choices", player.choices.map(choice))),
  );

/** @param {Review} review */
function drawReview({ players }) {
  const scale = Math.max(
    1,
    ...players.flatMap((player) =>
      [player.luck, player.lost, player.ungraded - earlyEnd(player), earlyEnd(player)].map(
        Math.abs,
      ),
    ),
  );
  return [
    players.map((player) => drawPlayer(player, scale)),
    h(
      "ul.bullets.help",
      h("li", h("b", "Par"), " is what best play scores on average, in as many turns."),
      h("li", h("b", "Luck"), " is what the recorded throws added or took away."),
      h("li", h("b", "Lost"), " is what choices cost against the best ones."),
      players.some(earlyEnd) &&
        h(
          "li",
          h("b", "Early end"),
          " is what stopping did: the points still expected were never played for, and par is for fewer turns.",
        ),
      h(
        "li",
        h("b", "Ungraded"),
        " is the rest: written scores, throws that were not entered, taken dice and corrections. Enter every throw to have more graded.",
      ),
    ),
  ];
}

/** @param {string} id */
export function reviewPage(id) {
  const [question, chart] = [changing(), oddsChart()];
  /** @type {HostedView | null} */
  let view = null;
  // It follows a correction, but holds still while a game is being played.
  const live = new LiveGame(id, (latest) => (view = view && !latest.finished ? view : latest));
  return {
    draw() {
      if (!view) return drawNoView(live);
      const review = question(standingOf(view), () => askGame(id, "review"));
      return [
        topBar({ title: "Review", detail: view.summary, back: `#/game/${id}` }),
        h(
          "main.narrow.stack",
          hasOdds(view) && chart(view),
          whenLoaded(review, drawReview, "The coach is going through the game…"),
        ),
      ];
    },
    close: () => live.close(),
  };
}

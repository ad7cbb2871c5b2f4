// Farkle's card: a line for each round, with the running total under what was banked.

import { h } from "../dom.js";
import { cardFrame, hidden, isOpenTo, waitingCell } from "../game/card.js";
import { turnId } from "../game/drafts.js";
import { furthestTurn, lacks, nextTurn } from "../game/projection.js";
import { figure, say, sayAs } from "../words.js";
import { lineOf } from "./sums.js";

/** @import { Row } from "../game/card.js" */
/** @import { FarkleSeat, LiveFarkle } from "../game/types.js" */

/**
 * @typedef {object} FarkleActions
 * @prop {(seat: number) => void} onOpen
 * @prop {(player: FarkleSeat, turn: number) => void} onFilled
 * @prop {(seat: number) => void} onPlayer
 */

/** Keeps the round that is being played in sight. @param {string} key */
const followRound = (key) => (/** @type {HTMLElement} */ cell) => {
  if (cell.dataset.turn === key) return;
  cell.dataset.turn = key;
  cell.scrollIntoView({ block: "nearest" });
};

/** A watcher has no `actions`. @param {LiveFarkle} live @param {FarkleActions | null} actions */
export function drawFarkleCard(live, actions) {
  const { players, layout } = live.shown;
  const { turn } = live;
  const writers = players.filter((player) => isOpenTo(live, player));
  /** @param {FarkleSeat} player */
  const openTurn = (player) => (player.seat === turn?.seat ? turn.number : nextTurn(player));
  const lines = Math.max(...players.map(furthestTurn), ...writers.map(openTurn));

  /** @param {FarkleSeat} player @param {number} number */
  function cell(player, number) {
    const { name } = player;
    if (lacks(player, number)) {
      if (!actions || !writers.includes(player) || number !== openTurn(player))
        return hidden(say("not played"));
      const isUp = player.seat === turn?.seat;
      return h(
        "button.cell.open",
        {
          "aria-label": say("{name}, turn {number}: open", { name, number }),
          class: { faint: !isUp },
          hook: isUp ? followRound(turnId(turn)) : undefined,
          onclick: () => actions.onOpen(player.seat),
        },
        h("span"),
      );
    }
    const line = lineOf(player, number);
    const change = player.changes[line];
    const running = player.changes.slice(0, line + 1).reduce((sum, points) => sum + points);
    const figures = [
      change ? figure(change) : "✕",
      running !== change && change !== 0 && h("small", figure(running)),
    ];
    const entry = player.waiting.find((waiting) => waiting.turn === number);
    if (entry) {
      const { points } = entry.result;
      const label = say("{name}, turn {number}: {points}, waiting", { name, number, points });
      return waitingCell(live, entry, label, figures, Boolean(actions));
    }
    return h(
      "button.cell.banked",
      {
        "aria-label": change
          ? say("{name}, turn {number}: {points}", { name, number, points: change })
          : say("{name}, turn {number}: farkle", { name, number }),
        disabled: !actions,
        class: { zero: change <= 0 },
        onclick: () => actions?.onFilled(player, line + 1),
      },
      figures,
    );
  }

  /** @param {FarkleSeat} player */
  const progress = (player) =>
    h(
      "span.bonus-progress",
      player.opened
        ? figure(Math.max(0, layout.target - player.total))
        : h("small", sayAs("has not made a first bank", "not open")),
      h("i.meter", { vars: { share: Math.max(0, Math.min(1, player.total / layout.target)) } }),
    );
  /** @param {Row<FarkleSeat>} row */
  const rows = (row) => [
    Array.from({ length: lines }, (_, index) =>
      row("box", index + 1, (player) => cell(player, index + 1)),
    ),
    row(
      "sum",
      [sayAs("points to the target", "To go"), h("small", figure(layout.target))],
      progress,
    ),
    h("tr.filler", { "aria-hidden": true }, h("td", { colspan: players.length + 1 })),
  ];
  return cardFrame(live, players, say("Turn"), rows, actions?.onPlayer);
}

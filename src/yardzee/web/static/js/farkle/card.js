// Farkle's card: a line for each round, with the running total under what was banked.

import { h } from "../dom.js";
import { cardFrame, hidden } from "../game/card.js";
import { figure } from "../words.js";

/** Keeps the round that is being played in sight. */
const followRound = (key) => (cell) => {
  if (cell.dataset.turn === key) return;
  cell.dataset.turn = key;
  cell.scrollIntoView({ block: "nearest" });
};

/** `actions` has onOpen(), onFilled(player, turn) and onPlayer(seat); a watcher has none. */
export function drawFarkleCard(live, actions) {
  const { players, layout } = live.view;
  const { turn, waiting } = live;
  const pendingOf = (player) => waiting.filter((entry) => entry.seat === player.seat);
  const lines = Math.max(
    ...players.map(
      (player) => player.turns + pendingOf(player).length + (player.seat === turn?.seat),
    ),
  );

  function cell(player, index) {
    const about = `${player.name}, turn ${index + 1}`;
    if (index < player.turns) {
      const change = player.changes[index];
      const running = player.changes.slice(0, index + 1).reduce((sum, points) => sum + points);
      return h(
        "button.cell.banked",
        {
          "aria-label": `${about}: ${change || "farkle"}`,
          disabled: !actions,
          class: { zero: change <= 0 },
          onclick: () => actions.onFilled(player, index + 1),
        },
        change ? figure(change) : "✕",
        running !== change && change !== 0 && h("small", figure(running)),
      );
    }
    const pending = pendingOf(player);
    const entry = pending[index - player.turns];
    if (entry) return h("span.cell.pending", entry.result.points || "✕", hidden(" waiting"));
    if (!actions || player.seat !== turn?.seat || index !== player.turns + pending.length)
      return hidden("not played");
    return h(
      "button.cell.open",
      { "aria-label": `${about}: open`, hook: followRound(turn.key), onclick: actions.onOpen },
      h("span"),
    );
  }

  const progress = (player) =>
    h(
      "span.bonus-progress",
      player.opened ? figure(Math.max(0, layout.target - player.total)) : h("small", "not open"),
      h("i.meter", { vars: { share: Math.max(0, Math.min(1, player.total / layout.target)) } }),
    );
  const rows = (row) => [
    Array.from({ length: lines }, (_, index) =>
      row("box", index + 1, (player) => cell(player, index)),
    ),
    row("sum", ["To go", h("small", figure(layout.target))], progress),
    h("tr.filler", { "aria-hidden": true }, h("td", { colspan: players.length + 1 })),
  ];
  return cardFrame(live, "Turn", rows, actions?.onPlayer);
}

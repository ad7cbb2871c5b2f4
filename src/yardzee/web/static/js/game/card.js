// The scorecard of a five-dice game, laid out like the paper one.

import { h } from "../dom.js";
import { die } from "../parts/dice.js";
import { seatColour } from "../parts/frame.js";
import { icon } from "../parts/icons.js";
import { counted, figure } from "../words.js";
import { openBoxes } from "./box-sheet.js";

export const hidden = (text) => h("span.unseen", text);

const longestWord = (name) => Math.max(...name.split(/[\s-]/).map((word) => [...word].length));

/** Keeps the player who is up in sight when the card is wider than the screen. */
function followTurn(key) {
  return (scroller) => {
    if (scroller.dataset.turn === key) return;
    scroller.dataset.turn = key;
    const column = scroller.querySelector("thead .up");
    if (column) scroller.scrollLeft = column.offsetLeft - scroller.clientWidth / 2;
  };
}

/** The frame that every game's card shares: names on top, totals at the foot. */
export function cardFrame(live, corner, rows, onPlayer) {
  const { players, finished } = live.view;
  const { turn } = live;
  const cell = (tag, player, props, ...content) =>
    h(
      tag,
      {
        ...props,
        vars: seatColour(player.seat),
        class: { up: player.seat === turn?.seat, left: player.left },
      },
      content,
    );
  const row = (kind, label, draw, onLabel) =>
    h(
      `tr.${kind}`,
      h("th", { scope: "row", class: { tappable: onLabel }, onclick: onLabel }, label),
      players.map((player) => cell("td", player, {}, draw(player))),
    );
  const heading = (player) =>
    cell(
      "th",
      player,
      { scope: "col", "aria-current": player.seat === turn?.seat ? "true" : null },
      h(
        "button.player-name",
        {
          dir: "auto",
          disabled: !onPlayer,
          title: player.name,
          vars: { letters: longestWord(player.name) },
          onclick: () => onPlayer(player.seat),
        },
        h("span", player.name),
        player.left && hidden(" (left)"),
      ),
    );
  const leads = (player) => player.place === 1 && player.total > 0 && players.length > 1;
  const total = (player) =>
    h(
      "span",
      { class: { leads: leads(player) } },
      figure(player.total),
      leads(player) && hidden(finished ? " (won)" : " (leads)"),
    );
  return h(
    "section.card-scroll",
    { "aria-label": "Scorecard", tabindex: 0, hook: followTurn(String(turn?.key)) },
    h(
      `table.card.${live.view.kind}`,
      { vars: { players: players.length }, class: { crowded: players.length > 4 } },
      h("caption", h("span", live.view.summary)),
      h("thead", h("tr", h("th.corner", { scope: "col" }, corner), players.map(heading))),
      h("tbody", rows(row)),
      h("tfoot", row("total", "Total", total)),
    ),
  );
}

const ticks = (count) =>
  h(
    "span.ticks",
    { role: "img", "aria-label": counted(count, "tick") },
    count > 3 ? [icon("tick"), `×${count}`] : Array.from({ length: count }, () => icon("tick")),
  );

function bonusProgress(player, { at }) {
  if (player.bonus) return h("span.bonus-won", `+${player.bonus}`);
  return h(
    "span.bonus-progress",
    { class: { missed: !player.bonus_in_reach } },
    h(
      "span",
      player.upper,
      h("small", `/${at}`),
      !player.bonus_in_reach && hidden(", bonus missed"),
    ),
    h("i.meter", { vars: { share: Math.min(1, player.upper / at) } }),
  );
}

/** `actions` has onOpen(box), onFilled(player, box) and onPlayer(seat); a watcher has none. */
export function drawCard(live, actions, offered) {
  const { boxes, bonus, extra } = live.view.layout;
  const { turn, waiting } = live;

  function boxCell(player, box) {
    const about = `${player.name}, ${box.label}`;
    const points = player.boxes[box.id];
    if (points !== undefined) {
      const props = {
        "aria-label": `${about}: ${points}`,
        disabled: !actions,
        class: { zero: points === 0 },
      };
      return h("button.cell", { ...props, onclick: () => actions.onFilled(player, box) }, points);
    }
    const pending = waiting.find(
      (entry) => entry.seat === player.seat && entry.result.box === box.id,
    );
    if (pending) return h("span.cell.pending", pending.result.points ?? "…", hidden(" waiting"));
    if (!actions || player.seat !== turn?.seat) return hidden("open");
    const would = offered?.[box.id];
    const label = would === undefined ? `${about}: open` : `${about}: score ${would}`;
    return h(
      "button.cell.open",
      { "aria-label": label, onclick: () => actions.onOpen(box) },
      h("span", would),
    );
  }

  function extraCell(player) {
    const pending = waiting.filter(
      (entry) => entry.seat === player.seat && entry.result.box === "extra",
    );
    const count = player.extras + pending.length;
    if (actions && player.extras) {
      const box = { id: "extra", label: extra.label };
      return h("button.cell", { onclick: () => actions.onFilled(player, box) }, ticks(count));
    }
    return count ? ticks(count) : hidden("none");
  }

  const label = (box) =>
    h("span.box-label", box.face && die(box.face), h("span", box.label, h("small", box.pays)));
  const open = actions && turn ? openBoxes(live, turn.seat) : [];
  const rows = (row) => {
    const boxRow = (box) =>
      row(
        "box",
        label(box),
        (player) => boxCell(player, box),
        open.includes(box) && (() => actions.onOpen(box)),
      );
    return [
      boxes.filter((box) => box.face).map(boxRow),
      bonus &&
        row("sum", ["Bonus", h("small", `${bonus.points} at ${bonus.at}`)], (player) =>
          bonusProgress(player, bonus),
        ),
      boxes.filter((box) => !box.face).map(boxRow),
      extra && row("sum", ["Extras", h("small", `${extra.points} each`)], extraCell),
    ];
  };
  return cardFrame(live, "Box", rows, actions?.onPlayer);
}

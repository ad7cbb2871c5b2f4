// The scorecard of a five-dice game, laid out like the paper one.

import { h } from "../dom.js";
import { die } from "../parts/dice.js";
import { seatColour } from "../parts/frame.js";
import { icon } from "../parts/icons.js";
import { counted, figure, shortNames } from "../words.js";
import { turnId } from "./drafts.js";
import { showWaiting } from "./unsettled.js";

export const hidden = (text) => h("span.unseen", text);

/** What fits a column on three lines, in the smallest type. */
const lettersInAColumn = (players) => (players > 2 ? 18 : 30);

const LONGEST_UNBROKEN = 6;

/** In letters of average width. */
const widthOf = (word) =>
  [...word].reduce(
    (width, letter) =>
      width +
      (/[mwMW\u2e80-\u{10ffff}]/u.test(letter) ? 1.6 : /[fijlrtI.'…]/.test(letter) ? 0.65 : 1.05),
    0,
  );

const longestWord = (name) => Math.max(...name.split(/[\s-]/).map(widthOf)).toFixed(1);

/** Where a word can't fit it is broken in the middle, and not before its last letter. */
const breakable = (name) =>
  name.replace(/[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]+/gu, (word) => {
    const half = Math.ceil(word.length / 2);
    return word.length > LONGEST_UNBROKEN
      ? `${word.slice(0, half)}\u00ad${word.slice(half)}`
      : word;
  });

export const waitingCell = (live, entry, about, content, canPlay) =>
  h(
    "button.cell.pending",
    {
      "aria-label": `${about}: ${entry.result.points}, waiting`,
      disabled: !canPlay,
      onclick: () => showWaiting(live, entry),
    },
    content,
  );

/** Out of reach every card is open, since nobody can be sure who is up. */
export const isOpenTo = (live, player) =>
  player.seat === live.turn?.seat || (Boolean(live.trouble) && live.scorable.includes(player));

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
  const names = shortNames(
    players.map((player) => player.name),
    lettersInAColumn(players.length),
  );
  const heading = (player, place) =>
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
          "aria-label": player.left ? `${player.name} (left)` : player.name,
          vars: { letters: longestWord(names[place]) },
          onclick: () => onPlayer(player.seat),
        },
        h("span", breakable(names[place])),
      ),
    );
  const digits = Math.max(...players.map((player) => figure(player.total).length));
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
    { "aria-label": "Scorecard", tabindex: 0, hook: followTurn(String(turn && turnId(turn))) },
    h(
      `table.card.${live.view.kind}`,
      { vars: { players: players.length, digits }, class: { crowded: players.length > 4 } },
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

/** `actions` has onOpen(box, seat), onFilled(player, box) and onPlayer(seat); a watcher has none. */
export function drawCard(live, actions, dice) {
  const { boxes, bonus, extra } = live.view.layout;
  const { turn } = live;
  const offered = dice && live.sums.results(live.player(turn.seat), dice);
  const writers = actions ? live.view.players.filter((player) => isOpenTo(live, player)) : [];

  function boxCell(player, box) {
    const about = `${player.name}, ${box.label}`;
    const points = player.boxes[box.id];
    const entry = player.waiting.find(({ result }) => result.box === box.id);
    if (entry) return waitingCell(live, entry, about, points, actions);
    if (points !== undefined) {
      const props = {
        "aria-label": `${about}: ${points}`,
        disabled: !actions,
        class: { zero: points === 0 },
      };
      return h("button.cell", { ...props, onclick: () => actions.onFilled(player, box) }, points);
    }
    if (!writers.includes(player)) return hidden("open");
    const isUp = player.seat === turn?.seat;
    const would = isUp ? offered?.[box.id]?.points : undefined;
    return h(
      "button.cell.open",
      {
        "aria-label": would === undefined ? `${about}: open` : `${about}: score ${would}`,
        class: { faint: !isUp },
        onclick: () => actions.onOpen(box, player.seat),
      },
      h("span", would),
    );
  }

  function extraCell(player) {
    if (!player.extras) return hidden("none");
    const about = `${player.name}, Extras`;
    const entry = player.waiting.find(({ result }) => result.box === "extra" || result.extra);
    if (entry) return waitingCell(live, entry, about, ticks(player.extras), actions);
    const onclick = () => actions.onFilled(player, { id: "extra", label: extra.label });
    return actions ? h("button.cell", { onclick }, ticks(player.extras)) : ticks(player.extras);
  }

  const label = (box) =>
    h("span.box-label", box.face && die(box.face), h("span", box.label, h("small", box.pays)));
  const open = actions && turn ? live.sums.openBoxes(live.player(turn.seat)) : [];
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

// People come, go, and were typed in wrong.

import { h } from "../dom.js";
import { textForm } from "../parts/fields.js";
import { avatar, menuItem, name } from "../parts/frame.js";
import { closeSheet, openSheet } from "../parts/sheet.js";
import { firstTurnOf } from "./projection.js";

/** @import { SentMove } from "../shapes.js" */
/** @import { LiveGame } from "./live.js" */
/** @import { Player, Ties } from "./types.js" */

/**
 * A handler that closes the sheet and sends a move.
 * @param {LiveGame} live @param {string} text @param {SentMove} move @param {Ties} [ties]
 */
export const sending = (live, text, move, ties) => () => {
  closeSheet();
  live.send(text, move, ties);
};

/** @param {LiveGame} live @param {number} [seat] */
export function skipItem(live, seat) {
  const first = !live.shown.finished && firstTurnOf(live.shown, live.shown.players);
  if (!first || (seat ?? first.seat) !== first.seat) return null;
  const who = live.seated(first.seat).name;
  const ties = { key: live.inFull(first).key, lapses: true };
  const skip = sending(live, `Skipping ${who}`, { move: "skip", seat: first.seat }, ties);
  return menuItem("skip", `Skip ${who} for now`, skip, "The turn is made up later");
}

/** @param {LiveGame} live @param {number} seat */
export function showPlayer(live, seat) {
  const player = live.seated(seat);
  /** @param {string} to */
  const rename = (to) =>
    sending(live, `Renaming ${player.name}`, { move: "rename", seat, name: to })();
  const leave = sending(live, `${player.name} leaving`, { move: "leave", seat });
  const comeBack = sending(live, `${player.name} coming back`, {
    move: "join",
    player: player.name,
  });
  const scoreNow = () => {
    closeSheet();
    live.choose(seat);
  };
  openSheet(player.name, () => [
    textForm("New name", "Rename", rename, { value: player.name }),
    skipItem(live, seat),
    live.turn?.seat !== seat &&
      live.scorable.some((one) => one.seat === seat) &&
      menuItem("tick", `Score ${player.name}'s turn now`, scoreNow, "The others keep their order"),
    !live.shown.finished &&
      (player.left
        ? menuItem("plus", `${player.name} is back`, comeBack, "Catches up on missed turns")
        : menuItem(
            "close",
            `${player.name} is leaving`,
            leave,
            "The card stays, and the others play on",
          )),
  ]);
}

/** @param {LiveGame} live */
export function showPlayers(live) {
  const dice = live.shown.players.some((player) => player.dice === "real") ? "real" : "digital";
  /** @param {string} who */
  const join = (who) =>
    sending(live, `Adding ${who}`, { move: "join", player: { name: who, dice } })();
  /** @param {Player} player */
  const row = (player) =>
    h(
      "button.menu-item",
      { onclick: () => showPlayer(live, player.seat) },
      avatar(player.name, player.seat),
      h("span", name(player.name), player.left && h("small", "Left the game")),
    );
  openSheet("Players", () => [
    !live.shown.finished &&
      h(
        "section.stack.tight",
        h("h3", "Someone new?"),
        h("p.help", "They play last in this round, and keep going until they have caught up."),
        textForm("Latecomer's name", "Add", join),
      ),
    h(
      "section.stack.tight",
      h("h3", live.shown.finished ? "Rename" : "Rename or leave"),
      h(".menu-grid.brief", live.shown.players.map(row)),
    ),
  ]);
}

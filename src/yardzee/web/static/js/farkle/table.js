// The card and the controls of a game of Farkle.

import { Hints } from "../game/hints.js";
import { showPlayer } from "../game/players-sheet.js";
import { drawFarkleCard } from "./card.js";
import { drawFarkleEntry } from "./entry.js";
import { Throw } from "./throw.js";
import { showAmend, showTally } from "./total-sheet.js";

export function farkleTable(live) {
  const hints = new Hints(live);
  let current = null;

  const hasRealDice = () => Boolean(live.turn) && live.player(live.turn.seat).dice === "real";

  function currentThrow() {
    if (current?.turn.key !== live.turn.key) current = new Throw(live, live.turn);
    Object.assign(current.turn, live.turn);
    return current;
  }

  const actions = {
    onOpen: () => hasRealDice() && showTally(live, live.turn),
    onFilled: (player, number) => showAmend(live, player, number),
    onPlayer: (seat) => showPlayer(live, seat),
  };

  return {
    drawCard: (canPlay) => drawFarkleCard(live, canPlay ? actions : null),
    drawControls: () => drawFarkleEntry(live, currentThrow(), hints),

    onView() {
      if (!current || current.turn.key === live.turn?.key) return;
      const lost = current.typed.length > 0 && live.outbox.lastKey !== current.turn.key;
      if (lost)
        live.notApplied(
          `The dice for ${live.player(current.turn.seat)?.name ?? "that turn"}`,
          "the game had moved on",
        );
      current.setTyped([]);
      current = null;
    },

    onDie: (face) => hasRealDice() && currentThrow().type(face),
    onErase: () => hasRealDice() && currentThrow().erase(),
  };
}

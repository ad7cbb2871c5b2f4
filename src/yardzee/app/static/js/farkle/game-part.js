// Farkle's part of the game page: the card and the controls.

import { turnId } from "../game/drafts.js";
import { showPlayer } from "../game/players-sheet.js";
import { sure } from "../game/sure.js";
import { drawFarkleCard } from "./card.js";
import { draftOf, editDraft, followHost, isUnsent } from "./draft.js";
import { drawFarkleEntry } from "./entry.js";
import { Throw } from "./throw.js";
import { showAmend, showTally } from "./total-sheet.js";

/** @import { Hints } from "../game/hints.js" */
/** @import { LiveFarkle, FamilyPart } from "../game/types.js" */
/** @import { FarkleActions } from "./card.js" */

/** @param {LiveFarkle} live @param {Hints} hints @returns {FamilyPart} */
export function farklePart(live, hints) {
  /** @type {Throw | undefined} */
  let current;
  let shown = "";

  const hasRealDice = () => live.turn !== null && live.seated(live.turn.seat).dice === "real";

  function currentThrow() {
    const turn = sure(live.turn);
    const { moves } = draftOf(live, turn);
    const moment = `${turnId(turn)} ${moves.map(({ dice }) => dice).join(" ")}`;
    if (!current || moment !== shown) [shown, current] = [moment, new Throw(live, turn, moves)];
    return current.follow(turn);
  }

  /** Throws that are only on this phone are undone here. */
  function ownUndo() {
    const draft = hasRealDice() ? draftOf(live, sure(live.turn)) : null;
    if (!draft?.moves.length || !(live.trouble || isUnsent({ ...draft, typed: [] }))) return null;
    const lastThrow = draft.moves.map(({ move }) => move).lastIndexOf("roll");
    const typed = draft.moves[lastThrow].dice ?? [];
    return () =>
      editDraft(live, sure(live.turn), { moves: draft.moves.slice(0, lastThrow), typed });
  }

  /** @type {FarkleActions} */
  const actions = {
    onOpen: (seat) =>
      live.seated(seat).dice === "real" &&
      showTally(live, seat === live.turn?.seat ? live.turn : live.turnOf(seat)),
    onFilled: (player, number) => showAmend(live, player, number),
    onPlayer: (seat) => showPlayer(live, seat),
  };

  return {
    drawCard: (canPlay) => drawFarkleCard(live, canPlay ? actions : null),
    drawControls: () => drawFarkleEntry(live, currentThrow(), hints),
    onView: () => followHost(live),
    isUnsent,
    ownUndo,

    /** A refused turn is ended again, from its throws. */
    mend(turn, { moves }) {
      if (moves.length > 1) editDraft(live, turn, { moves: moves.slice(0, -1), typed: [] });
      else showTally(live, turn);
    },

    onDie: (face) => hasRealDice() && currentThrow().type(face),
    onErase: () => hasRealDice() && currentThrow().erase(),
  };
}

// The card and the controls of a five-dice game.

import { remember } from "../saved.js";
import { showBox } from "./box-sheet.js";
import { drawCard } from "./card.js";
import { showCorrection } from "./correct-sheet.js";
import { drawDiceEntry, scoreDice } from "./dice-entry.js";
import { drawDigitalEntry, Hand, scoreHand } from "./digital-entry.js";
import { Draft } from "./draft.js";
import { Hints } from "./hints.js";
import { showPlayer } from "./players-sheet.js";

export function fiveDiceTable(live) {
  const hints = new Hints(live);
  let draft = null;
  let hand = null;

  const isDigital = () => Boolean(live.turn) && live.player(live.turn.seat).dice === "digital";

  function currentHand() {
    const { turn } = live;
    if (hand?.turn.key !== turn.key)
      hand = new Hand(
        live,
        turn,
        (turn.dice ?? []).map((_, place) => place < turn.kept.length),
      );
    hand.turn = turn;
    return hand;
  }

  function currentDraft() {
    const turn = isDigital() ? null : live.turn;
    if (draft?.turn.key !== turn?.key) draft = turn && new Draft(live.id, turn);
    // A turn that was begun ahead of the view learns here what it may take.
    if (draft) draft.turn = turn;
    return draft;
  }

  function forgetDraft() {
    draft = null;
    remember(`draft:${live.id}`, null);
  }

  function onOpen(box) {
    if (isDigital()) return live.player(live.turn.seat).bot || scoreHand(currentHand(), box);
    const { turn, dice, options } = currentDraft();
    if (!dice) return showBox(live, turn, box);
    scoreDice(live, turn, box, options.value, draft.movesFor(box.id));
    if (live.turn?.key !== turn.key) forgetDraft();
  }

  const actions = {
    onOpen,
    onFilled: (player, box) => showCorrection(live, player, box),
    onPlayer: (seat) => showPlayer(live, seat),
  };

  return {
    drawCard: (canPlay) =>
      drawCard(
        live,
        canPlay ? actions : null,
        (isDigital() ? live.turn.options : currentDraft()?.options?.value)?.boxes,
      ),
    drawControls: () =>
      isDigital()
        ? drawDigitalEntry(live, currentHand(), hints)
        : drawDiceEntry(live, currentDraft(), hints, onOpen),

    /** Dice tapped for a turn that another phone then scored must not pass to the next player. */
    onView() {
      if (!draft || draft.turn.key === live.turn?.key) return;
      if (draft.touched)
        live.notApplied(
          `The dice for ${live.player(draft.turn.seat)?.name ?? "that turn"}`,
          "the game had moved on",
        );
      forgetDraft();
    },

    onDie: (face) => currentDraft()?.type(face),
    onErase: () => currentDraft()?.erase(),
  };
}

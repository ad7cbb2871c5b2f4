// One throw of a Farkle turn: real dice being tapped in, or digital ones that lie.

import { Hand, settling } from "../game/digital-entry.js";
import { marksFor } from "../parts/advice.js";
import { draftOf, editDraft } from "./draft.js";

export class Throw {
  motion = settling();

  /** `before` is the turn's moves so far. */
  constructor(live, before) {
    this.live = live;
    this.before = before;
  }

  /** Bring it up to date with the turn, and with the dice that are typed. */
  follow(turn) {
    const { sums } = this.live;
    this.turn = { ...turn, ...sums.turnAfter(this.before) };
    this.typed = draftOf(this.live, turn).typed;
    const dice = this.turn.dice ?? (this.typed.length === this.turn.to_throw ? this.typed : null);
    if (String(dice) === String(this.hand?.turn.dice ?? null)) return this;
    this.asides = dice && sums.asides(dice);
    // The most points are set aside to begin with.
    const held = dice && marksFor(dice, this.asides[0]?.dice ?? []);
    this.hand = dice && new Hand(this.live, { ...this.turn, dice }, held, !this.typed.length);
    return this;
  }

  setTyped(typed) {
    editDraft(this.live, this.turn, { typed });
  }

  type(face) {
    if (!this.turn.dice && this.typed.length < this.turn.to_throw)
      this.setTyped([...this.typed, face]);
  }

  erase(index = this.typed.length - 1) {
    if (this.typed.length) this.setTyped(this.typed.filter((_, at) => at !== index));
  }

  /** What the held dice score, if every one of them does. */
  get aside() {
    const held = String(this.hand.dice.sort());
    return this.asides.find(({ dice }) => String(dice) === held);
  }

  get roll() {
    return this.typed.length ? [{ move: "roll", dice: this.typed }] : [];
  }

  get moves() {
    return [...this.roll, { move: "aside", dice: this.aside.dice }];
  }

  throwOn() {
    if (this.live.player(this.turn.seat).dice === "digital")
      this.hand.send("The throw", ...this.moves, { move: "throw" });
    else editDraft(this.live, this.turn, { moves: [...this.before, ...this.moves], typed: [] });
  }
}

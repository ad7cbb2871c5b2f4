// One throw of a Farkle turn: real dice being tapped in, or digital ones that lie.

import { askGame, loading } from "../api.js";
import { Hand, settling } from "../game/digital-entry.js";
import { marksFor } from "../parts/advice.js";
import { recall, remember } from "../saved.js";

const DICE = 6;

export class Throw {
  constructor(live, turn) {
    this.live = live;
    this.motion = settling();
    // A turn that is ahead of the view has no details yet, and is a fresh one.
    this.turn = { points: 0, to_throw: DICE, ...turn };
    const saved = recall(`draft:${live.id}`);
    this.setTyped(saved?.key === turn.key ? saved.typed : []);
  }

  setTyped(typed) {
    const { live, turn } = this;
    this.typed = typed;
    remember(`draft:${live.id}`, typed.length ? { key: turn.key, typed } : null);
    this.hand = null;
    this.options = null;
    if (turn.dice) this.lay(turn.dice, turn.options);
    else if (typed.length === turn.to_throw) {
      this.options = loading(
        askGame(live.id, "options", { dice: typed }).then(
          (options) => this.typed === typed && this.lay(typed, options),
        ),
      );
    }
  }

  /** The most points are set aside to begin with. */
  lay(dice, { asides }) {
    this.asides = asides;
    this.hand = new Hand(
      this.live,
      { ...this.turn, dice },
      marksFor(dice, asides[0]?.dice ?? []),
      !this.typed.length,
    );
    return true;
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
}

// The real dice being tapped in for one turn. Nothing is sent until a box is picked.

import { askGame, loading } from "../api.js";
import { recall, remember } from "../saved.js";

const DICE = 5;
const THROWS = 3;

export class Draft {
  constructor(id, turn) {
    this.id = id;
    this.turn = turn;
    const saved = recall(`draft:${id}`);
    // `moves` are the throws that are done with; `keep` marks which of `lying` stay for the next.
    // `unentered` counts the throws before the first one typed, once the player has said.
    const blank = {
      key: turn.key,
      moves: [],
      throws: turn.throws ?? 0,
      unentered: null,
      lying: turn.dice ?? null,
      keep: null,
      typed: [],
    };
    this.state = saved?.key === turn.key ? saved : blank;
    this.lookUp();
  }

  get touched() {
    return this.state.typed.length > 0 || this.state.moves.length > 0;
  }

  /** The five places, each with its `face`, and whether that is `kept`, `typed` or to be `replaced`. */
  get places() {
    const { lying, keep, typed } = this.state;
    if (lying && !keep) return lying.map((face) => ({ face }));
    let next = 0;
    return Array.from({ length: DICE }, (_, place) => {
      if (keep?.[place]) return { face: lying[place], kept: true };
      const index = next++;
      return index < typed.length
        ? { face: typed[index], typed: index }
        : { face: lying?.[place], replaced: true };
    });
  }

  /** The dice, once all five are known. */
  get dice() {
    const { places } = this;
    return places.some((place) => place.replaced) ? null : places.map((place) => place.face);
  }

  get throwsLeft() {
    const { throws, unentered, typed } = this.state;
    return THROWS - throws - (unentered ?? 0) - (this.dice && typed.length ? 1 : 0);
  }

  get knowsThrowsLeft() {
    return this.state.throws > 0 || this.state.unentered !== null;
  }

  setThrowsLeft(left) {
    this.change({ unentered: THROWS - 1 - left });
  }

  change(changes) {
    Object.assign(this.state, changes);
    remember(`draft:${this.id}`, this.state);
    this.lookUp();
  }

  lookUp() {
    const { dice } = this;
    this.options = dice && loading(askGame(this.id, "options", { seat: this.turn.seat, dice }));
  }

  type(face) {
    if (!this.dice) this.change({ typed: [...this.state.typed, face] });
  }

  erase(index = this.state.typed.length - 1) {
    this.change({ typed: this.state.typed.filter((_, at) => at !== index) });
  }

  toggleKeep(place) {
    this.change({ keep: this.state.keep.map((kept, at) => kept !== (at === place)), typed: [] });
  }

  take() {
    this.change({ moves: [{ move: "take" }], throws: 1, lying: this.turn.offer });
  }

  /** The typed throw as a move, unless the dice that lie are already accounted for. */
  get throw() {
    const { typed, keep, lying, unentered } = this.state;
    if (!typed.length) return [];
    const kept = keep && { kept: lying.filter((_, place) => keep[place]) };
    return [{ move: "roll", dice: this.dice, ...kept, ...(unentered && { throw: unentered + 1 }) }];
  }

  throwAgain(keep = Array(DICE).fill(false)) {
    const moves = [...this.state.moves, ...this.throw];
    this.change({
      moves,
      throws: THROWS - this.throwsLeft,
      unentered: null,
      lying: this.dice,
      keep,
      typed: [],
    });
  }

  startOver() {
    remember(`draft:${this.id}`, null);
    Object.assign(this, new Draft(this.id, this.turn));
  }

  /** The whole turn. A lone throw is quick entry: the ones before it were not entered. */
  movesFor(box) {
    const last = this.throw.map((move) => (this.knowsThrowsLeft ? move : { ...move, final: true }));
    return [...this.state.moves, ...last, { move: "score", box }];
  }
}

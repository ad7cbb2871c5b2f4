// The real dice being tapped in for one turn. Nothing is sent until a box is picked.

export class Draft {
  constructor(live, turn) {
    this.live = live;
    this.turn = turn;
    // `moves` are the throws that are done with, and `stored` of them came from the host.
    // `keep` marks which of `lying` stay for the next throw.
    // `unentered` counts the throws before the first one typed, once the player has said.
    this.state = live.drafts.of(turn) ?? {
      moves: turn.moves,
      stored: turn.moves.length,
      throws: turn.throws ?? 0,
      unentered: null,
      lying: turn.dice ?? null,
      keep: null,
      typed: [],
    };
  }

  get touched() {
    return isTouched(this.state);
  }

  /** Each place has its `face`, and whether that is `kept`, `typed` or to be `replaced`. */
  get places() {
    const { lying, keep, typed } = this.state;
    if (lying && !keep) return lying.map((face) => ({ face }));
    let next = 0;
    return Array.from({ length: this.live.view.layout.dice }, (_, place) => {
      if (keep?.[place]) return { face: lying[place], kept: true };
      const index = next++;
      return index < typed.length
        ? { face: typed[index], typed: index }
        : { face: lying?.[place], replaced: true };
    });
  }

  /** The dice, once all are known. */
  get dice() {
    const { places } = this;
    return places.some((place) => place.replaced) ? null : places.map((place) => place.face);
  }

  /** Were no throw left out. */
  get mostThrowsLeft() {
    return (
      this.live.view.layout.throws -
      this.state.throws -
      (this.dice && this.state.typed.length ? 1 : 0)
    );
  }

  get throwsLeft() {
    return this.mostThrowsLeft - (this.state.unentered ?? 0);
  }

  get knowsThrowsLeft() {
    return this.state.throws > 0 || this.state.unentered !== null;
  }

  /** Only a throw that was typed here can have had others before it. */
  get canSetThrowsLeft() {
    return this.mostThrowsLeft > 0 && this.firstTyped([...this.state.moves, ...this.throw]) >= 0;
  }

  setThrowsLeft(left) {
    this.change({ unentered: this.mostThrowsLeft - left });
  }

  change(changes) {
    this.state = { ...this.state, ...changes };
    if (this.touched || this.state.keep) this.live.drafts.edit(this.turn, this.state);
    else this.startOver();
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
    const dice = this.turn.offer;
    this.change({ moves: [{ move: "take", dice }], throws: 1, lying: dice });
  }

  /** The typed throw as a move, unless the dice that lie are already accounted for. */
  get throw() {
    const { typed, keep, lying } = this.state;
    if (!typed.length) return [];
    const kept = keep && { kept: lying.filter((_, place) => keep[place]) };
    return [{ move: "roll", dice: this.dice, ...kept }];
  }

  throwAgain(keep = this.dice.map(() => false)) {
    const moves = [...this.state.moves, ...this.throw];
    this.change({
      moves,
      throws: this.live.view.layout.throws - this.mostThrowsLeft,
      lying: this.dice,
      keep,
      typed: [],
    });
  }

  startOver() {
    this.live.drafts.clear(this.turn, { keepPin: !this.turn.isUp });
  }

  firstTyped(moves) {
    return moves.findIndex(({ move }, index) => index >= this.state.stored && move === "roll");
  }

  /** The whole turn. A lone throw is quick entry: the ones before it were not entered. */
  movesFor(box) {
    const moves = [...this.state.moves, ...this.throw];
    const first = this.firstTyped(moves);
    const { unentered } = this.state;
    if (first >= 0 && !this.knowsThrowsLeft) moves[first] = { ...moves[first], final: true };
    if (first >= 0 && unentered) {
      const later = moves.length - 1 - first;
      moves[first] = {
        ...moves[first],
        throw: this.live.view.layout.throws - this.throwsLeft - later,
      };
    }
    return [...moves, { move: "score", box }];
  }
}

export const isTouched = ({ typed, moves, stored = 0 }) =>
  typed.length > 0 || moves.length > stored;

/** The dice that were taken, while the player has thrown none of their own. */
export const onlyTaken = ({ moves, stored, typed }) =>
  !stored && !typed.length && moves.length === 1 && moves[0].move === "take" ? moves[0].dice : null;

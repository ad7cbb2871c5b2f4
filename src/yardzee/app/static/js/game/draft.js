// The real dice being tapped in for one turn. Nothing is sent until a box is picked.

import { lastThrow } from "./sums.js";
import { sure } from "./sure.js";

/** @import { Play } from "../shapes.js" */
/** @import { CardDraft, CardsTurn, LiveCards } from "./types.js" */

/** @typedef {{ face?: number, kept?: boolean, typed?: number, replaced?: boolean }} Place */

export class Draft {
  /** @param {LiveCards} live @param {CardsTurn} turn */
  constructor(live, turn) {
    this.live = live;
    this.turn = turn;
    /** @type {CardDraft} */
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

  /** @returns {Place[]} */
  get places() {
    const { lying, keep, typed } = this.state;
    if (lying && !keep) return lying.map((face) => ({ face }));
    let next = 0;
    return Array.from({ length: this.live.shown.layout.dice }, (_, place) => {
      if (keep?.[place]) return { face: lying?.[place], kept: true };
      const index = next++;
      return index < typed.length
        ? { face: typed[index], typed: index }
        : { face: lying?.[place], replaced: true };
    });
  }

  /** The dice, once all are known. */
  get dice() {
    const { places } = this;
    return places.some((place) => place.replaced) ? null : places.map((place) => sure(place.face));
  }

  /** The throws that are entered, with the one that lies. */
  get entered() {
    return this.state.throws + (this.dice && this.state.typed.length ? 1 : 0);
  }

  /** With those that the player says came before. */
  get thrown() {
    return this.entered + (this.state.unentered ?? 0);
  }

  /** With the saved ones. Where those went uncounted, only the host knows how many there can be. */
  get mostThrows() {
    const { throws = 0, throws_left: left, seat } = this.turn;
    return left === undefined ? this.live.sums.mostThrows(this.live.seated(seat)) : throws + left;
  }

  /** Of the turn's own, were no throw left out. */
  get mostThrowsLeft() {
    return Math.max(0, this.live.shown.layout.throws - this.entered);
  }

  /** Of the turn's own, which are those that the coach plans on. */
  get throwsLeft() {
    return Math.max(0, this.live.shown.layout.throws - this.thrown);
  }

  /** A first throw that wins is the end of the game. */
  get canThrowAgain() {
    const wouldWin = this.thrown === 1 && this.isLoneThrow && this.hasWinningDice;
    return this.thrown < this.mostThrows && !wouldWin;
  }

  /** One throw is typed, and nothing came before it that the turn knows of. */
  get isLoneThrow() {
    return this.state.throws === 0 && this.entered === 1;
  }

  get isFirstThrow() {
    return Boolean(this.dice && lastThrow(this.throwsMade, this.mostThrows)?.isFirst);
  }

  /** @param {boolean} isFirst */
  setFirstThrow(isFirst) {
    this.change({ unentered: isFirst ? 0 : null });
  }

  get hasWinningDice() {
    return this.dice !== null && this.live.sums.winOutright(this.dice);
  }

  get winsOutright() {
    return this.isLoneThrow && this.isFirstThrow && this.hasWinningDice;
  }

  get knowsThrowsLeft() {
    return this.state.throws > 0 || this.state.unentered !== null;
  }

  /** Only a throw that was typed here can have had others before it. */
  get canSetThrowsLeft() {
    return this.mostThrowsLeft > 0 && this.firstTyped([...this.state.moves, ...this.throw]) >= 0;
  }

  /** @param {number} left */
  setThrowsLeft(left) {
    this.change({ unentered: this.mostThrowsLeft - left });
  }

  /** @param {Partial<CardDraft>} changes */
  change(changes) {
    this.state = { ...this.state, ...changes };
    if (this.touched || this.state.keep) this.live.drafts.edit(this.turn, this.state);
    else this.startOver();
  }

  /** @param {number} face */
  type(face) {
    if (!this.dice) this.change({ typed: [...this.state.typed, face] });
  }

  erase(index = this.state.typed.length - 1) {
    this.change({ typed: this.state.typed.filter((_, at) => at !== index) });
  }

  /** @param {number} place */
  toggleKeep(place) {
    this.change({
      keep: sure(this.state.keep).map((kept, at) => kept !== (at === place)),
      typed: [],
    });
  }

  take() {
    const dice = sure(this.turn.offer);
    this.change({ moves: [{ move: "take", dice }], throws: 1, lying: dice });
  }

  /** The typed throw as a move, unless the dice that lie are already accounted for. @returns {Play[]} */
  get throw() {
    const { typed, keep, lying } = this.state;
    if (!typed.length) return [];
    const kept = keep && { kept: sure(lying).filter((_, place) => keep[place]) };
    return [{ move: "roll", dice: this.dice ?? undefined, ...kept }];
  }

  /** @param {boolean[]} keep */
  throwAgain(keep = this.places.map(() => false)) {
    const moves = [...this.state.moves, ...this.throw];
    this.change({
      moves,
      throws: this.entered,
      lying: this.dice,
      keep,
      typed: [],
    });
  }

  startOver() {
    this.live.drafts.clear(this.turn, { keepPin: !this.turn.isUp });
  }

  /** @param {Play[]} moves */
  firstTyped(moves) {
    return moves.findIndex(({ move }, index) => index >= this.state.stored && move === "roll");
  }

  /** A lone throw is quick entry, unless the player has said which throw it was. */
  get throwsMade() {
    const moves = [...this.state.moves, ...this.throw];
    const first = this.firstTyped(moves);
    if (first >= 0 && !this.knowsThrowsLeft) moves[first] = { ...moves[first], final: true };
    if (first >= 0 && this.state.unentered)
      moves[first] = { ...moves[first], throw: this.thrown - (moves.length - 1 - first) };
    return moves;
  }

  /** The whole turn. @param {string} box */
  movesFor(box) {
    return [...this.throwsMade, { move: "score", box }];
  }
}

/** @param {CardDraft} draft */
export const isTouched = ({ typed, moves, stored = 0 }) =>
  typed.length > 0 || moves.length > stored;

/**
 * The dice that were taken, while the player has thrown none of their own.
 * @param {CardDraft} draft
 */
export const onlyTaken = ({ moves, stored, typed }) =>
  !stored && !typed.length && moves.length === 1 && moves[0].move === "take" ? moves[0].dice : null;

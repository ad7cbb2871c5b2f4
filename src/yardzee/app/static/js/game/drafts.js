// Turns that are being tapped in. Each belongs to a player's card, like a finished one, so a skip or
// an undo elsewhere neither loses it nor hands it to somebody else.

const ENDINGS_KEPT = 12;

export const turnId = ({ seat, number }) => `${seat}.${number}`;

export class Drafts {
  constructor(game) {
    this.game = game;
  }

  get notes() {
    return this.game.notes ?? {};
  }

  note(changes) {
    this.game.keep("notes", { ...this.notes, ...changes });
  }

  /** Each has its turn's `seat` and `number`. */
  get all() {
    return Object.values(this.notes.drafts ?? {});
  }

  /** The turn that stays on this screen, whoever is up. */
  get pinned() {
    return this.notes.pinned ?? null;
  }

  pin(turn) {
    this.note({ pinned: turn && { seat: turn.seat, number: turn.number, round: turn.round } });
  }

  of(turn) {
    return this.notes.drafts?.[turnId(turn)] ?? null;
  }

  store({ seat, number }, draft) {
    const drafts = { ...this.notes.drafts, [turnId({ seat, number })]: { ...draft, seat, number } };
    this.note({ drafts });
  }

  /** A person has changed it. */
  edit(turn, draft) {
    this.store(turn, draft);
    if (!this.pinned || turnId(this.pinned) !== turnId(turn)) this.pin(turn);
  }

  /** The pin goes too, unless someone else is up and the player means to enter this turn anew. */
  clear(turn, { keepPin = false } = {}) {
    const { [turnId(turn)]: _, ...drafts } = this.notes.drafts ?? {};
    this.note({ drafts });
    if (!keepPin && this.pinned && turnId(this.pinned) === turnId(turn)) this.pin(null);
  }

  /** How a turn stood just before it was ended, in case that is undone. */
  endingOf(turn) {
    return this.notes.endings?.[turnId(turn)] ?? null;
  }

  keepEnding(turn, moves) {
    const { [turnId(turn)]: _, ...others } = this.notes.endings ?? {};
    const kept = Object.entries(others).slice(1 - ENDINGS_KEPT);
    this.note({ endings: Object.fromEntries(moves ? [...kept, [turnId(turn), moves]] : kept) });
  }
}

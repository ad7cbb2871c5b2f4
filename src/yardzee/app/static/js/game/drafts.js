// Turns that are being tapped in. Each belongs to a player's card, like a finished one, so a skip or
// an undo elsewhere neither loses it nor hands it to somebody else.

/** @import { Play } from "../shapes.js" */
/** @import { KeptGame } from "./kept-game.js" */
/** @import { AnyDraft, Notes, Pin, TurnRef } from "./types.js" */

const ENDINGS_KEPT = 12;

/** @param {TurnRef} turn */
export const turnId = ({ seat, number }) => `${seat}.${number}`;

/** @template {AnyDraft} Draft */
export class Drafts {
  /** @param {KeptGame} game */
  constructor(game) {
    this.game = game;
  }

  get notes() {
    // A game's drafts are all of its own family.
    return /** @type {Notes<Draft>} */ (this.game.notes ?? {});
  }

  /** @param {Notes} changes */
  note(changes) {
    this.game.keep("notes", { ...this.notes, ...changes });
  }

  get all() {
    return Object.values(this.notes.drafts ?? {});
  }

  /** The turn that stays on this screen, whoever is up. */
  get pinned() {
    return this.notes.pinned ?? null;
  }

  /** @param {Pin | null} turn */
  pin(turn) {
    this.note({ pinned: turn && { seat: turn.seat, number: turn.number, round: turn.round } });
  }

  /** @param {TurnRef} turn */
  of(turn) {
    return this.notes.drafts?.[turnId(turn)] ?? null;
  }

  /** @param {TurnRef} turn @param {Draft} draft */
  store({ seat, number }, draft) {
    const drafts = { ...this.notes.drafts, [turnId({ seat, number })]: { ...draft, seat, number } };
    this.note({ drafts });
  }

  /** A person has changed it. @param {Pin} turn @param {Draft} draft */
  edit(turn, draft) {
    this.store(turn, draft);
    if (!this.pinned || turnId(this.pinned) !== turnId(turn)) this.pin(turn);
  }

  /**
   * The pin goes too, unless someone else is up and the player means to enter this turn anew.
   * @param {TurnRef} turn
   */
  clear(turn, { keepPin = false } = {}) {
    const { [turnId(turn)]: _, ...drafts } = this.notes.drafts ?? {};
    this.note({ drafts });
    if (!keepPin && this.pinned && turnId(this.pinned) === turnId(turn)) this.pin(null);
  }

  /** How a turn stood just before it was ended, in case that is undone. @param {TurnRef} turn */
  endingOf(turn) {
    return this.notes.endings?.[turnId(turn)] ?? null;
  }

  /** @param {TurnRef} turn @param {Play[] | null} moves */
  keepEnding(turn, moves) {
    const { [turnId(turn)]: _, ...others } = this.notes.endings ?? {};
    const kept = Object.entries(others).slice(1 - ENDINGS_KEPT);
    this.note({ endings: Object.fromEntries(moves ? [...kept, [turnId(turn), moves]] : kept) });
  }
}

// What is entered on this phone waits here, in its storage, until the host has answered for it. Each
// entry has a token of its own, so sending one again is harmless, and a `text` to name it by.
//
// A *turn* is a whole turn with real dice: `seat`, `turn` (its number on that card), `round`, `moves`
// and their `result`. It lands whoever is up. One that can't is `held` for a person to settle, and
// is offered again whenever that card changes.
//
// An *errand* is any other request. It may be tied down by a `key`, to that moment of that turn, or
// by `step` and `pin`, to undoing or redoing the very thing that the player saw. One that `lapses`
// is called off if play goes on before it has shown on the screen.

import { redraw } from "../dom.js";
import { randomId, recall, remember, survivesReload } from "../saved.js";
import { call } from "../transport.js";

const RETRY_MS = 1000;
const LOCKED_OUT_MS = 30000;
const REFUSALS = [400, 403, 413, 422];

export const isTurn = (entry) => Boolean(entry.turn) && !entry.key;

/** Bots play on while an undo is on its way, and it still means the same. */
export const pinFor = (view, step) =>
  JSON.stringify([view[step]?.text, view.players.map(({ bot, turns }) => bot ?? turns)]);

function cardIn(view, seat) {
  const { place, name, ...card } = view?.players.find((player) => player.seat === seat) ?? {};
  return JSON.stringify([view?.finished, card]);
}

function fits(errand, view) {
  if (errand.step) return Boolean(view[errand.step]) && errand.pin === pinFor(view, errand.step);
  return !errand.key || errand.key === view.turn?.key;
}

/** Release 1.0 tied a turn to a key: the seat, its turns so far, and the throws that were stored. */
function upgraded(entry) {
  if (!entry.result || entry.turn) return entry;
  const [seat, turns, throws] = entry.key.split(".").map(Number);
  const result = { points: 0, ...entry.result };
  return { ...entry, seat, turn: turns + 1, result, key: throws ? entry.key : undefined };
}

export class Outbox {
  constructor(game) {
    this.game = game;
    this.name = `outbox:${game.id}`;
    this.reread();
  }

  reread() {
    this.entries = recall(this.name, []).map(upgraded);
  }

  get waiting() {
    return this.entries.filter((entry) => !entry.held);
  }

  get held() {
    return this.entries.filter((entry) => entry.held);
  }

  get isSafe() {
    return survivesReload(this.name);
  }

  holds(key) {
    return this.entries.some((entry) => entry.key === key);
  }

  // Read before writing: another tab may have turns waiting too.
  change(edit) {
    this.reread();
    this.entries = edit(this.entries);
    remember(this.name, this.entries.length ? this.entries : null);
    redraw();
  }

  replace({ token }, edit) {
    this.change((entries) => entries.flatMap((one) => (one.token === token ? edit(one) : one)));
  }

  update(entry, changes) {
    this.replace(entry, (stored) => ({ ...stored, ...changes }));
    return { ...entry, ...changes };
  }

  remove(entry) {
    this.replace(entry, () => []);
  }

  add(entry) {
    if (entry.result) this.callOffUnseen();
    this.change((entries) => [...entries, { ...entry, token: randomId(), at: Date.now() }]);
    this.send();
  }

  /** A held turn goes again, with the player's answer. */
  settle(entry, answer) {
    this.update(entry, { ...answer, held: null, at: Date.now() });
    this.send();
  }

  /** One that has been sent may have arrived, or may yet, so the host has to be told. */
  takeBack(entry) {
    const withdrawal = ({ text, token }) => ({
      text: `Taking back ${text}`,
      moves: [{ move: "withdraw", token }],
      withdraws: true,
      token: randomId(),
      at: Date.now(),
    });
    this.replace(entry, (stored) => (stored.sent ? withdrawal(stored) : []));
    this.send();
  }

  callOffUnseen() {
    for (const errand of this.waiting.filter(({ lapses }) => lapses)) {
      const isUnseen = (errand.step && !errand.pin) || fits(errand, this.game.view);
      if (!isUnseen) continue;
      this.takeBack(errand);
      this.game.notApplied(errand.text, "it needed the signal, and play went on");
    }
  }

  /** The game may yet be restored, so its turns are held. */
  deleted() {
    for (const entry of this.waiting) this.refuse(entry, "The game was deleted.", null);
  }

  next() {
    const { view, trouble } = this.game;
    const mayLandNow = ({ seat, held }) => !trouble && held.card !== cardIn(view, seat);
    return this.entries.find((entry) => !entry.held || mayLandNow(entry));
  }

  async send() {
    if (this.sending || !this.next()) return;
    clearTimeout(this.timer);
    this.sending = true;
    try {
      if (!this.game.view) await this.game.show(await call("GET", `games/${this.game.id}`));
      for (let entry = this.next(); entry; entry = this.next()) {
        await (isTurn(entry) ? this.sendTurn(entry) : this.sendErrand(entry));
      }
    } catch (error) {
      this.game.troubled(error);
      this.timer = setTimeout(() => this.send(), error.status < 500 ? LOCKED_OUT_MS : RETRY_MS);
    } finally {
      this.sending = false;
    }
  }

  /** The view once the moves are stored, or else the `refusal`. It throws if it may work later. */
  async post(entry, version, moves) {
    this.update(entry, { sent: true });
    try {
      const path = `games/${this.game.id}/moves`;
      return { view: await call("POST", path, { version, token: entry.token, moves }) };
    } catch (error) {
      if (error.status === 409) return { view: error.body, refusal: error };
      if (REFUSALS.includes(error.status)) return { refusal: error };
      throw error;
    }
  }

  async sendTurn(entry) {
    const { seat, turn, round, moves, instead_of, late } = entry;
    const seen = this.game.view;
    const move = { move: "turn", seat, turn, round, moves, instead_of, late };
    const { view, refusal } = await this.post(entry, seen.version, [move]);
    if (refusal) this.refuse(entry, refusal.message, cardIn(view ?? seen, seat), view?.conflict);
    else this.remove(entry);
    await this.game.show(view ?? (await call("GET", `games/${this.game.id}`)));
  }

  async sendErrand(errand) {
    const seen = this.game.view;
    if (fits(errand, seen)) {
      const { step } = errand;
      const moves = step ? Array(seen[step].moves).fill({ move: step }) : errand.moves;
      errand = this.update(errand, { version: seen.version, moves });
    } else if (!errand.moves || errand.version === undefined) {
      return this.overtaken(errand);
    }
    // One that no longer fits goes with its old version, to learn whether it had arrived.
    const { view, refusal } = await this.post(errand, errand.version, errand.moves);
    if (!view) return this.refuse(errand, refusal.message);
    if (!refusal) this.delivered(errand, view);
    await this.game.show(view);
    if (refusal && !fits(errand, this.game.view)) this.overtaken(errand);
  }

  /** An Undo that was tapped behind it means the view that it left, if nobody came between. */
  delivered(errand, view) {
    const following =
      this.waiting[this.waiting.findIndex(({ token }) => token === errand.token) + 1];
    this.remove(errand);
    if (following?.step && !following.pin && view.version === errand.version + errand.moves.length)
      this.update(following, { pin: pinFor(view, following.step) });
  }

  overtaken(errand) {
    const { view } = this.game;
    const { box, points } = errand.result ?? {};
    const card = view.players.find(({ seat }) => seat === errand.seat);
    // One tap too many on Undo is nothing to report, and nor is a box that two phones both picked.
    const isDone = errand.step ? !view[errand.step] : box && card?.boxes[box] === points;
    if (isDone) this.remove(errand);
    else this.refuse(errand, "the game had moved on");
  }

  refuse(entry, reason, card, conflict) {
    if (isTurn(entry)) {
      const held = { reason, card, ...conflict };
      this.update(entry, { held, instead_of: undefined, late: undefined });
    } else if (this.entries.some(({ token }) => token === entry.token)) {
      this.remove(entry);
      this.game.notApplied(entry.text, reason);
    }
  }
}

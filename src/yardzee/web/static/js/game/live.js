// A game as this phone knows it: the latest view, with the turns that are still on their way.

import { redraw } from "../dom.js";
import { toast } from "../parts/toast.js";
import { recall, remember } from "../saved.js";
import { call, watch } from "../transport.js";
import { Outbox } from "./outbox.js";
import { keepAwake } from "./wake.js";

export class LiveGame {
  view = null;
  role = null;
  trouble = null;
  /** The game finished while this page was open. */
  justFinished = false;

  /** `onView(view, before)` is called for each new view. */
  constructor(id, onView = () => {}) {
    this.id = id;
    this.onView = onView;
    this.outbox = new Outbox(this);
    this.refused = recall(`refused:${id}`, []);
    this.letSleep = keepAwake();
    this.unwatch = watch(id, {
      onView: (view) => {
        this.show(view);
        this.outbox.send();
      },
      onTrouble: (error) => this.troubled(error),
    });
  }

  close() {
    this.closed = true;
    this.unwatch();
    this.outbox.close();
    this.letSleep();
  }

  show(view, { wentBack = false } = {}) {
    const before = this.view;
    this.trouble = null;
    redraw();
    if (before && view.version < before.version && !wentBack) return;
    this.view = view;
    this.justFinished = view.finished && (this.justFinished || before?.finished === false);
    if (this.closed) return;
    if (!this.role) this.learnRole();
    for (const item of before ? view.news : []) {
      if (item.notable && item.version > before.version) toast(item.text);
    }
    this.onView(view, before);
  }

  async learnRole() {
    this.role = (await call("GET", `games/${this.id}/role`).catch(() => null))?.role;
    redraw();
  }

  troubled(error) {
    this.trouble = error;
    if (error.status === 404) {
      for (const entry of this.outbox.entries) this.outbox.giveUp(entry, "the game was deleted");
    }
    redraw();
  }

  notApplied(text, reason) {
    this.setRefused([...this.refused, { text, reason }]);
  }

  setRefused(refused) {
    this.refused = refused;
    remember(`refused:${this.id}`, refused.length ? refused : null);
    redraw();
  }

  player(seat) {
    return this.view.players.find((player) => player.seat === seat);
  }

  /** The turns scored here that the view does not show yet. */
  get waiting() {
    const ahead = new Set(this.view.upcoming.map((turn) => turn.key));
    return this.outbox.entries.filter((entry) => entry.result && ahead.has(entry.key));
  }

  /** The turn to score next, which is past the waiting ones. */
  get turn() {
    const done = new Set(this.waiting.map((entry) => entry.key));
    const next = this.view.upcoming.find((turn) => !done.has(turn.key));
    return next && next.key === this.view.turn.key ? this.view.turn : (next ?? null);
  }

  /** End a turn. `result` is what to show on the card until the server confirms it. */
  scoreTurn(turn, moves, text, result) {
    const seated = moves.map((move) => ({ ...move, seat: turn.seat }));
    this.outbox.add({ key: turn.key, seat: turn.seat, moves: seated, text, result });
  }

  /** Any other move. These change who is up, so they can't wait out of reach. */
  send(text, move, key) {
    if (this.trouble) toast("That needs the connection. You can still score turns.");
    else this.outbox.add({ text, moves: [move].flat(), key });
  }

  step(direction) {
    const last = this.outbox.entries.at(-1);
    if (direction === "undo" && last?.result && last.version === undefined)
      this.outbox.remove(last);
    else if (this.trouble)
      toast("That needs the connection: this turn may already be on the card.");
    else this.outbox.add({ step: direction, text: direction === "undo" ? "Undo" : "Redo" });
  }
}

// All that this phone keeps of one game. It outlives the game's page, so that waiting turns are sent
// from anywhere in the app, and the card opens out of reach.

import { reconnected } from "../api.js";
import { redraw } from "../dom.js";
import { FarkleSums } from "../farkle/sums.js";
import { namesAfter, recall, remember } from "../saved.js";
import { call } from "../transport.js";
import { Outbox } from "./outbox.js";
import { project } from "./projection.js";
import { CardSums } from "./sums.js";

const SUMS = { "five-dice": CardSums, farkle: FarkleSums };
const GAMES_KEPT = 8;
const PARTS = ["view", "scoring", "role", "notes"];

const games = new Map();

export function keptGame(id) {
  if (!games.has(id)) games.set(id, new KeptGame(id));
  return games.get(id);
}

/** Those with something that has not reached the card. */
export const unsettledGames = () =>
  namesAfter("outbox:")
    .map(keptGame)
    .filter((game) => game.outbox.entries.length > 0);

// Another tab has added a turn, or sent one.
addEventListener("storage", () => {
  for (const game of games.values()) game.outbox.reread();
  redraw();
});

class KeptGame {
  /** Why the host can't be heard, if it can't. */
  trouble = null;
  /** Each is called with every new view. */
  listeners = new Set();

  constructor(id) {
    this.id = id;
    for (const part of PARTS) this[part] = recall(`${part}:${id}`);
    this.refused = recall(`refused:${id}`, []);
    this.outbox = new Outbox(this);
  }

  get sums() {
    this.madeSums ??= new SUMS[this.view.kind](this.view, this.scoring);
    return this.madeSums;
  }

  /** The view with the waiting turns counted, or null before the first view and the points. */
  get projected() {
    const { view, scoring, outbox } = this;
    if (!view || !scoring) return null;
    if (this.last?.view !== view || this.last.entries !== outbox.entries)
      this.last = {
        view,
        entries: outbox.entries,
        result: project(view, this.sums, outbox.waiting),
      };
    return this.last.result;
  }

  keep(part, value) {
    this[part] = value;
    remember(`${part}:${this.id}`, value);
  }

  /** Make room: only the games opened last are kept. Their outboxes are never dropped. */
  opened() {
    const ids = [this.id, ...recall("opened", []).filter((id) => id !== this.id)];
    for (const id of ids.splice(GAMES_KEPT)) {
      for (const part of PARTS) remember(`${part}:${id}`, null);
    }
    remember("opened", ids);
  }

  /** An older view is most likely a slow answer. Only asking afresh tells it from a restored backup. */
  async show(view) {
    const known = this.view;
    if (!known || view.version >= known.version) return this.accept(view);
    const fresh = await call("GET", `games/${this.id}`).catch(() => null);
    if (fresh && (this.view === known || fresh.version >= this.view.version)) this.accept(fresh);
  }

  accept({ error, conflict, ...view }) {
    if (this.trouble) reconnected();
    this.trouble = null;
    this.keep("view", view);
    for (const listener of this.listeners) listener(view);
    this.outbox.send();
    redraw();
  }

  troubled(error) {
    this.trouble = error;
    if (error.status === 404) this.outbox.deleted();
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
}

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
import { sure } from "./sure.js";

/** @import { Failure } from "../errors.js" */
/** @import { HostedView, Role, Scoring, StaleView } from "../shapes.js" */
/** @import { Entry, Notes, Projected, Sums } from "./types.js" */

/** @typedef {{ text: string, reason: string }} Refused */

const GAMES_KEPT = 8;
const PARTS = ["view", "scoring", "role", "notes"];

/** @type {Map<string, KeptGame>} */
const games = new Map();

/** @param {string} id */
export function keptGame(id) {
  const game = games.get(id) ?? new KeptGame(id);
  games.set(id, game);
  return game;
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

/** @param {HostedView} view @param {Scoring} scoring */
function sumsFor(view, scoring) {
  if (view.kind === "five-dice" && "rolls" in scoring) return new CardSums(view, scoring);
  if (view.kind === "farkle" && "asides" in scoring) return new FarkleSums(view, scoring);
  throw new TypeError("These points are another game's.");
}

export class KeptGame {
  /** Why the host can't be heard, if it can't. @type {Failure | null} */
  trouble = null;
  /** Each is called with every new view. @type {Set<(view: HostedView) => void>} */
  listeners = new Set();
  /** @type {Sums | undefined} */
  madeSums;
  /** @type {{ view: HostedView, entries: Entry[], result: Projected } | undefined} */
  last;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    /** @type {HostedView | null} */
    this.view = recall(`view:${id}`);
    /** @type {Scoring | null} */
    this.scoring = recall(`scoring:${id}`);
    /** @type {Role | null} */
    this.role = recall(`role:${id}`);
    /** @type {Notes | null} */
    this.notes = recall(`notes:${id}`);
    /** @type {Refused[]} */
    this.refused = recall(`refused:${id}`, []);
    this.outbox = new Outbox(this);
  }

  get sums() {
    this.madeSums ??= sumsFor(sure(this.view), sure(this.scoring));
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

  /**
   * @template {"view" | "scoring" | "role" | "notes"} Part @param {Part} part
   * @param {KeptGame[Part]} value
   */
  keep(part, value) {
    Object.assign(this, { [part]: value });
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

  /**
   * An older view is most likely a slow answer. Only asking afresh tells it from a restored backup.
   * @param {HostedView} view
   */
  async show(view) {
    const known = this.view;
    if (!known || view.version >= known.version) return this.accept(view);
    const fresh = await call("GET", `games/${this.id}`).catch(() => null);
    if (fresh && (this.view === known || fresh.version >= sure(this.view).version))
      this.accept(fresh);
  }

  /** @param {HostedView & Partial<Pick<StaleView, "error" | "conflict">>} answer */
  accept({ error, conflict, ...view }) {
    if (this.trouble) reconnected();
    this.trouble = null;
    this.keep("view", view);
    for (const listener of this.listeners) listener(view);
    this.outbox.send();
    redraw();
  }

  /** @param {Failure} error */
  troubled(error) {
    this.trouble = error;
    if (error.status === 404) this.outbox.deleted();
    redraw();
  }

  /** @param {string} text @param {string} reason */
  notApplied(text, reason) {
    this.setRefused([...this.refused, { text, reason }]);
  }

  /** @param {Refused[]} refused */
  setRefused(refused) {
    this.refused = refused;
    remember(`refused:${this.id}`, refused.length ? refused : null);
    redraw();
  }
}

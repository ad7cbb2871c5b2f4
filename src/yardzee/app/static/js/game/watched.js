// A game on a screen that only watches. It has what the scoreboard reads of a LiveGame.

import { reconnected } from "../api.js";
import { redraw } from "../dom.js";
import { watch } from "../transport.js";
import { FollowedGame } from "./followed.js";
import { isLastRound } from "./standing.js";
import { sure } from "./sure.js";

/** @import { Failure } from "../errors.js" */
/** @import { Outbox } from "./outbox.js" */
/** @import { Entry } from "./types.js" */

export class WatchedGame extends FollowedGame {
  /** @param {string} id */
  constructor(id) {
    super(id);
    this.role = "watcher";
    /** Nothing is sent from here. @type {Pick<Outbox, "entries" | "isSafe" | "takeBack">} */
    this.outbox = { entries: [], isSafe: true, takeBack() {} };
    /** @type {Entry[]} */
    this.overdue = [];
    /** @type {Failure | null} */
    this.failure = null;
    this.close = watch(id, {
      onView: (view) => {
        if (this.failure) reconnected();
        this.failure = null;
        this.hear(view);
        redraw();
      },
      onTrouble: (error) => {
        this.failure = error;
        redraw();
      },
    });
  }

  get trouble() {
    return this.failure;
  }

  get stored() {
    return sure(this.latest);
  }

  get view() {
    const view = this.latest;
    if (!view) return null;
    return { ...view, last_round: isLastRound(view) };
  }
}

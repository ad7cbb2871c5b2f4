// Moves wait here, on the phone's storage, until the server has answered for them. Each has a token
// of its own, so sending one again is harmless.

import { namesAfter, randomId, recall, remember } from "../saved.js";
import { call } from "../transport.js";

const RETRY_MS = 1000;

export const gamesWithMovesWaiting = () => namesAfter("outbox:");

/**
 * An entry has `moves` and a `text` to name it by, and may be tied down by one of:
 * - `key`: it belongs to that turn, and applies only while that turn is up;
 * - `step` ("undo" or "redo"): it applies only to the very version that the player was looking at.
 */
export class Outbox {
  constructor(game) {
    this.game = game;
    this.entries = recall(`outbox:${game.id}`, []);
  }

  // Read before writing: another tab may have turns waiting too.
  change(edit) {
    const name = `outbox:${this.game.id}`;
    const stored = recall(name, []).filter(
      ({ token }) => !this.entries.some((own) => own.token === token),
    );
    this.entries = edit([...this.entries, ...stored]);
    remember(name, this.entries.length ? this.entries : null);
  }

  holds(key) {
    return this.entries.some((entry) => entry.key === key);
  }

  add(entry) {
    this.lastKey = entry.key;
    const pinned = entry.step && !this.entries.length ? { version: this.game.view.version } : {};
    this.change((entries) => [...entries, { ...entry, ...pinned, token: randomId() }]);
    this.send();
  }

  remove(entry) {
    this.change((entries) => entries.filter(({ token }) => token !== entry.token));
  }

  async send() {
    if (this.sending || this.closed || !this.game.view) return;
    clearTimeout(this.timer);
    this.sending = true;
    try {
      while (this.entries.length) await this.sendFirst(this.entries[0]);
    } catch (error) {
      this.game.troubled(error);
      this.timer = setTimeout(() => this.send(), RETRY_MS);
    } finally {
      this.sending = false;
    }
  }

  fits(entry, view) {
    if (entry.step) return entry.version === view.version && view[entry.step];
    return !entry.key || entry.key === view.turn?.key;
  }

  async sendFirst(entry) {
    const { view } = this.game;
    if (this.fits(entry, view)) {
      entry.version = view.version;
      if (entry.step) entry.moves = Array(view[entry.step].moves).fill({ move: entry.step });
      this.change((entries) => entries);
    } else if (!entry.moves || entry.version === undefined) {
      return this.giveUp(entry, "the game had moved on");
    }
    const { version, token, moves } = entry;
    try {
      const answer = await call("POST", `games/${this.game.id}/moves`, { version, token, moves });
      this.remove(entry);
      const [following] = this.entries;
      if (following?.step) following.version ??= version + moves.length;
      this.game.show(answer);
    } catch (error) {
      if (error.status === 409) {
        // A slow answer may be older than the view by now. Only a restored backup really goes back.
        this.game.show(error.body, { wentBack: error.body.version < version });
        if (!this.fits(entry, this.game.view)) this.giveUp(entry, "another phone got there first");
      } else if ([400, 403, 413, 422].includes(error.status)) {
        this.giveUp(entry, error.message);
      } else {
        throw error;
      }
    }
  }

  giveUp(entry, reason) {
    this.remove(entry);
    // One tap too many on Undo is nothing to report.
    if (!entry.step || this.game.view?.[entry.step]) this.game.notApplied(entry.text, reason);
  }

  close() {
    this.closed = true;
    clearTimeout(this.timer);
  }
}

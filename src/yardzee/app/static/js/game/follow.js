// Screens move on to the next game at their table by themselves.

/** @import { Watchable } from "./followed.js" */

/**
 * Returns the function that does so, for each drawing. Someone who opens an earlier game means to
 * look at it, though a TV never does. A turn that has not reached this game's card keeps it
 * open, and so does one that has changed the winner.
 * @param {Watchable} live @param {"game" | "board"} page
 */
export function tableFollower(live, page) {
  /** @type {string | null | undefined} */
  let atFirst;
  return () => {
    if (live.latest && atFirst === undefined) atFirst = live.latest.next;
    const isNew = live.isDeleted || live.next !== atFirst;
    const isTv = live.role === "watcher" && page === "board";
    const staysOpen = page === "game" && (live.outbox.entries.length > 0 || live.winnerChanged);
    if (live.next && (isNew || isTv) && !staysOpen) location.replace(`#/${page}/${live.next}`);
  };
}

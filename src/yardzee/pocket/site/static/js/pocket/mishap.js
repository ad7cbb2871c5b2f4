/** @import { MishapKind } from "./messages.js" */

/** What went wrong in the worker. That has no catalogue, so the page puts it into words. */
export class Mishap extends Error {
  /** @param {MishapKind} kind */
  constructor(kind, detail = "") {
    super(detail);
    this.kind = kind;
  }
}

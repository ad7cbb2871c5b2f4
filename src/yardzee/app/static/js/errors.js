import { say } from "./words.js";

/** @import { Problem, StaleView } from "./shapes.js" */

/** @typedef {Error & Partial<Pick<Refusal, "status" | "body">>} Failure Whatever was thrown. */

/** The other side answered, and said no. */
export class Refusal extends Error {
  /** @param {number} status @param {Problem | StaleView} body */
  constructor(status, body) {
    super((body && (body.in_app || body.error)) || say("That did not work. Try again."));
    this.status = status;
    this.body = body;
  }
}

/** No answer came. The request may or may not have arrived. */
export class OutOfReach extends Error {
  constructor() {
    super(
      say(
        "Can't reach Yardzee. Check that this device is on the same Wi-Fi and that it is running.",
      ),
    );
  }
}

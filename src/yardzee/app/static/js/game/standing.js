// How the players stand.

/** @import { HostedView } from "../shapes.js" */

/** @template {{place: number}} P @param {P[]} players */
export const byPlace = (players) => [...players].sort((a, b) => a.place - b.place);

/** All that advice, odds and a review depend on, between turns. @param {HostedView} view */
export const standingOf = ({ players }) =>
  players.map((one) => [
    one.boxes,
    one.extras,
    "banked" in one && one.banked,
    one.left,
    one.turn_limit,
  ]);

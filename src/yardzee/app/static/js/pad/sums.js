// The pad's totals and its last round, so that they need no signal. A test holds this to the rules.

import { furthestTurn, limitOf, lineOf } from "../game/projection.js";
import { figure, say } from "../words.js";

/** @import { Player, Result } from "../game/types.js" */
/** @import { PadPlayer, PadScoring, PadView } from "../shapes.js" */

export class PadSums {
  /** @param {PadView} view @param {PadScoring} scoring */
  constructor({ layout }, scoring) {
    this.layout = layout;
    this.scoring = scoring;
  }

  /**
   * What changes in a player's part of the view.
   * @param {PadPlayer} player @param {Result} result @param {{ turn: number }} entry
   */
  after(player, { points }, { turn }) {
    const tallies = [...player.tallies];
    tallies.splice(lineOf(player, turn), 0, points);
    return { tallies, total: player.total + points };
  }

  /** A target that was reached stays so, though the total falls again. @param {PadPlayer} player */
  beginsTheEnd({ tallies, head_start: headStart = 0 }) {
    const { target } = this.layout;
    let total = headStart;
    for (const points of tallies) {
      total += points;
      if (target !== null && total >= target) return true;
    }
    return false;
  }

  /** Everyone has as many turns as whoever has had most. @param {Player[]} players */
  withEnding(players) {
    const turns = Math.max(...players.map(furthestTurn));
    return players.map((player) => ({
      ...player,
      turn_limit: Math.min(limitOf(player), turns),
      gave_up: player.gave_up && player.turns < turns,
    }));
  }

  /** @param {Result} result */
  describe({ points }) {
    return figure(points);
  }

  /** @param {string} name @param {Result} result */
  describeFor(name, { points }) {
    return say("{name}'s {points}", { name, points: figure(points) });
  }
}

// What dice give in Farkle, from the host's table of points, so that it needs no signal.
// A test holds this to the rules.

import { sure } from "../game/sure.js";
import { figure, say } from "../words.js";

/** @import { Result, Stakes } from "../game/types.js" */
/** @import { FarklePlayer, FarkleScoring, FarkleView, Play } from "../shapes.js" */

/** @param {number[]} dice @param {number} face */
const count = (dice, face) => dice.filter((die) => die === face).length;
/** @param {number[]} dice @param {number[]} part */
const holds = (dice, part) => part.every((face) => count(part, face) <= count(dice, face));

/**
 * How many of the turns in the column come before this one.
 * @param {FarklePlayer} player @param {number} turn
 */
export const lineOf = (player, turn) => turn - 1 - player.gaps.filter((gap) => gap < turn).length;

export class FarkleSums {
  /** @param {FarkleView} view @param {FarkleScoring} scoring */
  constructor({ layout }, scoring) {
    this.layout = layout;
    this.scoring = scoring;
  }

  /** All that may be set aside from a throw, the most points first. @param {number[]} dice */
  asides(dice) {
    return this.scoring.asides
      .filter((aside) => holds(dice, aside.dice))
      .map((aside) => ({
        ...aside,
        to_throw: dice.length - aside.dice.length || this.layout.dice,
      }));
  }

  /** Where a turn stands after these moves, as the view would have it. @param {Play[]} moves */
  turnAfter(moves) {
    /** @type {Stakes} */
    let turn = { dice: null, aside: [], points: 0, to_throw: this.layout.dice };
    for (const { move, dice = [] } of moves) {
      if (move === "roll") turn = { ...turn, dice };
      if (move !== "aside") continue;
      const { points } = sure(this.asides(dice).find((aside) => aside.dice.length === dice.length));
      const aside = dice.length < turn.to_throw ? [...turn.aside, ...dice] : [];
      const toThrow = this.layout.dice - aside.length;
      turn = { dice: null, aside, points: turn.points + points, to_throw: toThrow };
    }
    return turn;
  }

  /**
   * What changes in a player's part of the view.
   * @param {FarklePlayer} player @param {Result} result @param {number} turn
   */
  after(player, { points }, turn) {
    const { step, opening } = this.layout;
    const { penalty } = this.scoring;
    const banked = [...player.banked];
    banked.splice(lineOf(player, turn), 0, points);
    /** @param {number} before */
    const cost = (before) => ((before + 1) % penalty.farkles ? 0 : penalty.points);
    let farkles = 0;
    const changes = banked.map((bank) => {
      const change = bank || 0 - cost(farkles);
      farkles = bank ? 0 : farkles + 1;
      return change;
    });
    const opened = banked.some(Boolean);
    return {
      banked,
      changes,
      opened,
      least_bank: opened ? step : Math.max(step, opening),
      farkle_costs: cost(farkles),
      total: changes.reduce((total, change) => total + change, 0),
    };
  }

  /** @param {FarklePlayer} player */
  reachesTarget(player) {
    return player.total >= this.layout.target;
  }

  /**
   * On a player's last turn, the least bank that puts them ahead of everyone else.
   * @param {FarklePlayer[]} players @param {FarklePlayer} player
   */
  needed(players, player) {
    const rivals = players.filter((other) => other !== player && !other.gave_up);
    const behind = Math.max(...rivals.map(({ total }) => total)) - player.total;
    const isLast = player.turn_limit === player.turns + 1;
    return isLast && behind >= 0 ? Math.max(behind + this.layout.step, player.least_bank) : null;
  }

  /** @param {Result} result */
  describe({ points }) {
    return points ? figure(points) : say("farkle");
  }

  /** @param {string} name @param {Result} result */
  describeFor(name, { points }) {
    return points
      ? say("{name}'s {points}", { name, points: figure(points) })
      : say("{name}'s farkle", { name });
  }
}

// What dice give in Farkle, from the host's table of points, so that it needs no signal.
// A test holds this to the rules.

import { furthestTurn, isLater, limitOf, lineOf } from "../game/projection.js";
import { figure, say } from "../words.js";

/** @import { Moment, Player, Result, Stakes } from "../game/types.js" */
/** @import { FarklePlayer, FarkleScoring, FarkleView, Play } from "../shapes.js" */

/** @param {number[]} dice @param {number} face */
const count = (dice, face) => dice.filter((die) => die === face).length;
/** @param {number[]} dice @param {number[]} part */
const holds = (dice, part) => part.every((face) => count(part, face) <= count(dice, face));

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

  /**
   * Where a turn stands after these moves, as the view would have it.
   * @param {Play[]} moves @param {Stakes} [from] Where it stood before them.
   */
  turnAfter(moves, from) {
    const all = this.layout.dice;
    /** @type {Stakes} */
    let turn = from ?? { dice: null, aside: [], points: 0, to_throw: all, must_throw: false };
    for (const { move, dice = [], points = 0, to_throw: taken = all } of moves) {
      if (move === "take") turn = { ...turn, points, to_throw: taken, must_throw: true };
      if (move === "roll") turn = { ...turn, dice, must_throw: false };
      if (move !== "aside") continue;
      // After a change of rules, they may no longer score.
      const scored = this.asides(dice).find((aside) => aside.dice.length === dice.length);
      const left = turn.to_throw - dice.length;
      turn = {
        dice: null,
        aside: left ? [...turn.aside, ...dice] : [],
        points: turn.points + (scored?.points ?? 0),
        to_throw: left || all,
        must_throw: false,
      };
    }
    return turn;
  }

  /** A house rule may have changed since a turn's first moves. @param {Play[]} moves */
  allows(moves) {
    return moves.every(({ move, dice = [] }) =>
      move === "aside"
        ? this.asides(dice).some((aside) => aside.dice.length === dice.length)
        : move !== "take" || this.layout.piggyback,
    );
  }

  /**
   * What the next player may take over, once a turn has ended so.
   * @param {Play[]} moves @param {number} points
   */
  offerAfter(moves, points) {
    if (!this.layout.piggyback || moves.at(-1)?.move !== "bank") return undefined;
    return { points, to_throw: this.turnAfter(moves).to_throw };
  }

  /**
   * What changes in a player's part of the view.
   * @param {FarklePlayer} player @param {Result} result @param {{ turn: number }} entry
   */
  after(player, { points }, { turn }) {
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
      total: changes.reduce((total, change) => total + change, player.head_start ?? 0),
    };
  }

  /** @param {FarklePlayer} player */
  beginsTheEnd(player) {
    return player.total >= this.layout.target;
  }

  /**
   * Everyone else has one more turn, after any that play has not yet come to.
   * @param {Player[]} players @param {Moment} closing @param {Moment} now
   */
  withEnding(players, closing, now) {
    return players.map((player, place) => {
      const isStillDue = isLater(closing, { round: now.round + Number(place < now.place), place });
      const withNoneMissed = closing.round + Number(place < closing.place);
      const last = furthestTurn(player) + Number(place !== closing.place);
      const limit = isStillDue ? Math.max(last, withNoneMissed) : last;
      return { ...player, turn_limit: Math.min(limitOf(player), limit) };
    });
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

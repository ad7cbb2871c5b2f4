// The view as it will be once the turns that wait on this phone have landed.

/** @import { HostedView } from "../shapes.js" */
/** @import { Entry, Moment, Player, Projected, SharedPlayer, Sums, TurnEntry } from "./types.js" */

/** With real dice or digital ones. @param {Entry} entry @returns {entry is TurnEntry} */
const hasResult = (entry) => Boolean(entry.result);

/** @param {SharedPlayer} player */
const limitOf = (player) => player.turn_limit ?? Infinity;

/**
 * The number of a player's next turn once they have had so many. Gaps are filled first.
 * @param {SharedPlayer} player @param {number} turns
 */
const turnAfter = (player, turns) => player.gaps[turns - player.turns] ?? turns + 1;

/** @param {SharedPlayer} player */
export const nextTurn = (player) => turnAfter(player, player.turns);

/** @param {SharedPlayer} player */
export const furthestTurn = (player) => player.turns + player.gaps.length;

/** @param {SharedPlayer} player @param {number} turn */
export const lacks = (player, turn) => turn > furthestTurn(player) || player.gaps.includes(turn);

/** @param {SharedPlayer} player */
export const hasTurnsLeft = (player) => player.turns < limitOf(player);

/**
 * Whether there is still a place for that turn on the card, and in the game.
 * @param {SharedPlayer | undefined} player @param {number} turn
 */
export const owes = (player, turn) =>
  player !== undefined && hasTurnsLeft(player) && lacks(player, turn) && turn <= limitOf(player);

/** @param {Moment} one @param {Moment} other */
const isLater = (one, other) => (one.round - other.round || one.place - other.place) > 0;

/** @param {SharedPlayer} player @param {number} turn */
function gapsAfter(player, turn) {
  const gaps = player.gaps.filter((gap) => gap !== turn);
  for (let missed = furthestTurn(player) + 1; missed < turn; missed++) gaps.push(missed);
  return gaps;
}

/**
 * Farkle: everyone else has one more turn, after any that play has not yet come to.
 * @param {Player[]} players @param {Moment} closing @param {Moment} now
 */
const withLastRound = (players, closing, now) =>
  players.map((player, place) => {
    const isStillDue = isLater(closing, { round: now.round + Number(place < now.place), place });
    const withNoneMissed = closing.round + Number(place < closing.place);
    const last = furthestTurn(player) + Number(place !== closing.place);
    const limit = isStillDue ? Math.max(last, withNoneMissed) : last;
    return { ...player, turn_limit: Math.min(limitOf(player), limit) };
  });

/** @param {Player[]} players */
function withPlaces(players) {
  /** @param {Player} other @param {Player} own */
  const isAhead = (other, own) =>
    (Number(own.gave_up) - Number(other.gave_up) || other.total - own.total) > 0;
  return players.map((own) => ({
    ...own,
    place: 1 + players.filter((other) => isAhead(other, own)).length,
  }));
}

/** @param {HostedView} stored @param {Sums} sums @param {Entry[]} entries @returns {Projected} */
export function project(stored, sums, entries) {
  /** @type {Player[]} */
  let players = stored.players.map((player) => ({ ...player, waiting: [] }));
  /** @param {number | undefined} seat */
  const placeOf = (seat) => players.findIndex((player) => player.seat === seat);
  let moment = { round: stored.round, place: Math.max(0, placeOf(stored.turn?.seat)) };
  let now = moment;
  let lastRound = stored.kind === "farkle" && Boolean(stored.turn?.last_round);
  const waiting = [];
  for (const entry of stored.finished ? [] : entries.filter(hasResult)) {
    const place = placeOf(entry.seat);
    const player = players[place];
    if (!player || !lacks(player, entry.turn)) continue;
    const card = sums.after(player, entry.result, entry.turn);
    if (!card) continue;
    const isNext = firstTurnOf({ ...stored, players, moment: now }, players)?.seat === entry.seat;
    waiting.push(entry);
    players[place] = {
      ...player,
      ...card,
      turns: player.turns + 1,
      gaps: gapsAfter(player, entry.turn),
      waiting: [...player.waiting, entry],
    };
    const played = { round: entry.round ?? Math.max(now.round, entry.turn), place };
    // What is next in order moves play on. Anything else has jumped ahead of it.
    if (isNext) now = played;
    if (!lastRound && sums.reachesTarget(players[place])) {
      lastRound = true;
      players = withLastRound(players, played, now);
    }
    if (isLater(played, moment)) moment = played;
  }
  if (waiting.length) players = withPlaces(players);
  return { ...stored, players, waiting, moment, last_round: lastRound };
}

/**
 * The first turn to come that belongs to one of these players, or null.
 * @param {Pick<Projected, "players" | "moment" | "rounds">} view @param {Player[]} wanted
 */
export function firstTurnOf({ players, moment, rounds }, wanted) {
  if (!wanted.some(hasTurnsLeft)) return null;
  let { round, place } = moment;
  for (; ; place++) {
    if (place === players.length) {
      [place, round] = [0, Math.max(round, Math.min(round + 1, rounds ?? Infinity))];
    }
    const player = players[place];
    if (wanted.includes(player) && hasTurnsLeft(player) && nextTurn(player) <= round) {
      const behind = Math.max(0, Math.min(round, limitOf(player)) - 1 - player.turns);
      return { seat: player.seat, number: nextTurn(player), round, behind };
    }
  }
}

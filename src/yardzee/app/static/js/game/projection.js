// The view as it will be once the turns that wait on this phone have landed.

const limitOf = (player) => player.turn_limit ?? Infinity;

/** The number of a player's next turn once they have had so many. Gaps are filled first. */
const turnAfter = (player, turns) => player.gaps[turns - player.turns] ?? turns + 1;

export const nextTurn = (player) => turnAfter(player, player.turns);

export const furthestTurn = (player) => player.turns + player.gaps.length;

export const lacks = (player, turn) => turn > furthestTurn(player) || player.gaps.includes(turn);

export const hasTurnsLeft = (player) => player.turns < limitOf(player);

/** Whether there is still a place for that turn on the card, and in the game. */
export const owes = (player, turn) =>
  Boolean(player) && hasTurnsLeft(player) && lacks(player, turn) && turn <= limitOf(player);

const isLater = (one, other) => (one.round - other.round || one.place - other.place) > 0;

function gapsAfter(player, turn) {
  const gaps = player.gaps.filter((gap) => gap !== turn);
  for (let missed = furthestTurn(player) + 1; missed < turn; missed++) gaps.push(missed);
  return gaps;
}

/** Farkle: everyone else has one more turn, after any that play has not yet come to. */
const withLastRound = (players, closing, now) =>
  players.map((player, place) => {
    const isStillDue = isLater(closing, { round: now.round + (place < now.place), place });
    const withNoneMissed = closing.round + (place < closing.place);
    const last = furthestTurn(player) + (place !== closing.place);
    const limit = isStillDue ? Math.max(last, withNoneMissed) : last;
    return { ...player, turn_limit: Math.min(limitOf(player), limit) };
  });

function withPlaces(players) {
  const isAhead = (other, own) => (own.gave_up - other.gave_up || other.total - own.total) > 0;
  return players.map((own) => ({
    ...own,
    place: 1 + players.filter((other) => isAhead(other, own)).length,
  }));
}

/**
 * The view gains `waiting`, the entries that it has counted, `last_round`, and the `moment` at which
 * play goes on. Each player gains their own `waiting`.
 */
export function project(stored, sums, entries) {
  let players = stored.players.map((player) => ({ ...player, waiting: [] }));
  const placeOf = (seat) => players.findIndex((player) => player.seat === seat);
  let moment = { round: stored.round, place: Math.max(0, placeOf(stored.turn?.seat)) };
  let now = moment;
  let lastRound = Boolean(stored.turn?.last_round);
  const waiting = [];
  for (const entry of stored.finished ? [] : entries) {
    const place = placeOf(entry.seat);
    const player = players[place];
    if (!entry.result || !player || !lacks(player, entry.turn)) continue;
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
    // What is next in order moves play on. Anything else has jumped ahead of it.
    if (isNext) now = { round: entry.round, place };
    if (!lastRound && sums.reachesTarget(players[place])) {
      lastRound = true;
      players = withLastRound(players, { round: entry.round, place }, now);
    }
    if (isLater({ round: entry.round, place }, moment)) moment = { round: entry.round, place };
  }
  if (waiting.length) players = withPlaces(players);
  return { ...stored, players, waiting, moment, last_round: lastRound };
}

/** The first turn to come that belongs to one of these players, or null. */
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

/** All that advice, odds and a review depend on, between turns. */
export const standingOf = ({ players }) =>
  players.map(({ boxes, extras, banked, left, turn_limit }) => [
    boxes,
    extras,
    banked,
    left,
    turn_limit,
  ]);

// A turn with real dice is kept whole on the phone, so it can be played out of reach. Its throws are
// shared as they come, for the other screens.

/** @import { FarkleDraft, FarklesTurn, LiveFarkle, Turn } from "../game/types.js" */
/** @import { Play } from "../shapes.js" */

/** @param {Play[]} moves */
const text = (moves) => JSON.stringify(moves.map(({ move, dice, points }) => [move, dice, points]));
/** @param {Play[]} moves @param {Play[]} start */
const startsWith = (moves, start) => text(moves.slice(0, start.length)) === text(start);

/** @param {FarkleDraft} draft */
export const isUnsent = ({ moves, shared, typed }) =>
  typed.length > 0 || text(moves) !== text(shared);

/**
 * A turn whose ending was undone has its points at risk again.
 * @param {LiveFarkle} live @param {Turn} turn @returns {FarkleDraft}
 */
export const draftOf = ({ drafts }, turn) =>
  drafts.of(turn) ?? {
    moves: turn.moves.length ? turn.moves : (drafts.endingOf(turn) ?? []),
    shared: turn.moves,
    typed: [],
  };

/**
 * Where a turn stands after its moves. What the host has counted stands, whatever the rules are now.
 * @param {LiveFarkle} live @param {FarklesTurn} turn @param {Play[]} moves
 */
export function stakesOf({ sums }, turn, moves) {
  if (!turn.moves.length || !startsWith(moves, turn.moves)) return sums.turnAfter(moves);
  const { dice = null, aside = [], points = 0, to_throw = 0, must_throw = false } = turn;
  const stored = { dice, aside, points, to_throw, must_throw };
  return sums.turnAfter(moves.slice(turn.moves.length), stored);
}

/** @param {LiveFarkle} live @param {Turn} turn @param {Partial<FarkleDraft>} changes */
export function editDraft(live, turn, changes) {
  const draft = { ...draftOf(live, turn), ...changes };
  live.drafts.keepEnding(turn, null);
  if (draft.moves.length || isUnsent(draft)) live.drafts.edit(turn, draft);
  else live.drafts.clear(turn, { keepPin: !turn.isUp });
  share(live, turn, draft);
}

/** @param {LiveFarkle} live @param {Turn} turn @param {FarkleDraft} draft */
function share(live, turn, { moves }) {
  if (turn.isUp && moves.length > turn.moves.length && startsWith(moves, turn.moves))
    live.share(moves.slice(turn.moves.length));
}

/**
 * Take up what another phone has thrown or undone, unless there are throws here that it lacks.
 * @param {LiveFarkle} live
 */
export function followHost(live) {
  for (const draft of live.drafts.all) {
    const turn = live.turnOf(draft.seat, { number: draft.number });
    const isNews = turn.isStored && text(turn.moves) !== text(draft.shared);
    const adopts = isNews && text(draft.moves) === text(draft.shared);
    if (adopts) {
      live.drafts.clear(draft);
    } else {
      live.drafts.store(draft, { ...draft, shared: turn.moves });
      share(live, turn, draft);
    }
  }
  if (live.turn?.moves.length) live.drafts.keepEnding(live.turn, null);
}

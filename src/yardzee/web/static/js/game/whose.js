// Whose turns this phone scores. It learns that from use, and goes by it only out of reach, when it
// can't see the others take theirs.

import { recall, remember } from "../saved.js";
import { furthestTurn } from "./projection.js";

const AN_EVENING_MS = 12 * 60 * 60 * 1000;

/** A person's id, or "" for a phone that is passed round. */
export const setOwner = (person) => remember("owner", { person, at: Date.now() });

function ownerTonight() {
  const owner = recall("owner");
  return owner && Date.now() - owner.at < AN_EVENING_MS ? owner.person : null;
}

/**
 * `scored` after one more turn. By seat, it has the last turn that was entered `here`, and the last
 * that came `before` this phone scored any.
 */
export function withTurn(scored, players, { seat, number }) {
  const before =
    scored?.before ?? Object.fromEntries(players.map((one) => [one.seat, furthestTurn(one)]));
  return { before, here: { ...scored?.here, [seat]: number } };
}

/** Whether another phone has entered this player's latest turn, since this one began to score. */
const isScoredElsewhere = (player, { before, here }) =>
  furthestTurn(player) > Math.max(before[player.seat] ?? 0, here[player.seat] ?? 0);

/** A phone that has scored for one player while passing others by is that player's, all evening. */
export function learnOwner(scored, player, passesOthersBy) {
  if (Object.keys(scored.here).length > 1) remember("owner", null);
  else if (passesOthersBy && ownerTonight() !== "") setOwner(player.person);
}

/** Those of the players that this phone scores for, or null if there is no telling. */
export function ownPlayers(players, scored) {
  const person = ownerTonight();
  const here = players.filter(({ seat }) => scored?.here[seat]);
  const owner = players.find((player) => player.person === person);
  if (owner && here.every((player) => player === owner)) return [owner];
  const notElsewhere = players.filter((player) => !scored || !isScoredElsewhere(player, scored));
  if (here.length > 1 || person === "") return notElsewhere;
  return notElsewhere.length < players.length && here.length ? here : null;
}

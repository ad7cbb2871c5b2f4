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

/** `entered` is, by seat, the last turn that this phone scored. */
export function learnOwner(players, entered, turn) {
  const own = players.find(({ seat }) => seat === turn.seat);
  const others = players.filter((player) => player !== own && player.dice === "real");
  const wentBefore = (other) => furthestTurn(other) > 0 || other.seat < own.seat || turn.number > 1;
  if (Object.keys(entered).length > 1) remember("owner", null);
  else if (ownerTonight() === null && others.some(wentBefore)) setOwner(own.person);
}

/** Those of the players that this phone scores for, or null if there is no telling. */
export function ownPlayers(players, entered) {
  const seats = Object.keys(entered).map(Number);
  const person = ownerTonight();
  const owner = players.find((player) => player.person === person);
  if (owner && seats.every((seat) => seat === owner.seat)) return [owner];
  if (seats.length < 2) return person === "" || players.length < 2 ? players : null;
  return players.filter((player) => furthestTurn(player) <= (entered[player.seat] ?? 0));
}

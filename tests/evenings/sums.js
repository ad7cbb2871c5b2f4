// Reads cases as JSON, and prints what the page works out for each by itself.

import { readFileSync } from "node:fs";
import { sumsFor } from "../../src/yardzee/app/static/js/game/family-sums.js";
import { firstTurnOf, project } from "../../src/yardzee/app/static/js/game/projection.js";

const { scorings, cases } = JSON.parse(readFileSync(0, "utf8"));

function workOut({ before, scoring, waiting, dice, firstThrow }) {
  const sums = sumsFor(before, scorings[scoring]);
  const view = project(before, sums, waiting);
  const turn = firstTurnOf(view, view.players);
  const player = view.players.find(({ seat }) => seat === turn?.seat);
  const answer = { players: view.players, turn, last_round: view.last_round, needed: null };
  if (!turn || view.kind === "pad") return answer;
  if (view.kind === "farkle") {
    const { moves, result } = waiting.at(-1);
    return {
      ...answer,
      needed: sums.needed(view.players, player),
      offer: sums.offerAfter(moves, result.points),
      options: { asides: sums.asides(dice) },
    };
  }
  const results = Object.values(sums.results(player, dice, firstThrow));
  const boxes = Object.fromEntries(results.map(({ box, points }) => [box, points]));
  return { ...answer, options: { boxes, note: sums.note(player, dice) } };
}

console.log(JSON.stringify(cases.map(workOut)));

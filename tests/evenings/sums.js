// Reads cases as JSON, and prints what the page works out for each by itself.

import { readFileSync } from "node:fs";
import { FarkleSums } from "../../src/yardzee/app/static/js/farkle/sums.js";
import { firstTurnOf, project } from "../../src/yardzee/app/static/js/game/projection.js";
import { CardSums } from "../../src/yardzee/app/static/js/game/sums.js";

const { scoring, cases } = JSON.parse(readFileSync(0, "utf8"));

function workOut({ before, waiting, dice }) {
  const isFarkle = before.kind === "farkle";
  const sums = new (isFarkle ? FarkleSums : CardSums)(before, scoring);
  const view = project(before, sums, waiting);
  const turn = firstTurnOf(view, view.players);
  const player = view.players.find(({ seat }) => seat === turn?.seat);
  const points = ([box, result]) => [box, result.points];
  const options = () =>
    isFarkle
      ? { asides: sums.asides(dice) }
      : {
          boxes: Object.fromEntries(Object.entries(sums.results(player, dice)).map(points)),
          note: sums.note(player, dice),
        };
  const needed = turn && isFarkle ? sums.needed(view.players, player) : null;
  return { players: view.players, turn, needed, options: turn && options() };
}

console.log(JSON.stringify(cases.map(workOut)));

// Each player's chance of winning. It is asked for apart from the view, so no move waits for it.

import { askGame, changing } from "../api.js";
import { lineChart } from "../parts/chart.js";
import { whenLoaded } from "../parts/frame.js";
import { percent, percents, say, sayAs } from "../words.js";
import { standingOf } from "./standing.js";

/** @import { Loading } from "../api.js" */
/** @import { HostedView, Odds, OddsHistory } from "../shapes.js" */
/** @import { Projected } from "./types.js" */

/** @param {HostedView | Projected} view */
export const hasOdds = (view) => view.odds && view.players.length > 1;

/** Returns the function that gives each seat's chance, in words, for a view. */
export function liveOdds() {
  const question = changing();
  /** @type {Loading<Odds> | undefined} */
  let answer;
  /** @type {Odds["chances"]} */
  let chances = {};
  /** @param {HostedView} view */
  return (view) => {
    // One question at a time; the last answer stands until the next comes.
    if (!answer || answer.value || answer.error) {
      if (answer && answer.value) chances = answer.value.chances || chances;
      answer = question(standingOf(view), () => askGame(view.id, "odds"));
    }
    const seats = Object.keys(chances);
    const words = percents(seats.map((seat) => chances[seat]));
    return Object.fromEntries(seats.map((seat, index) => [seat, words[index]]));
  };
}

/** Returns the function that draws how the odds swung, up to a view. */
export function oddsChart() {
  const question = changing();
  /** @param {HostedView} view */
  return (view) => {
    /** @param {OddsHistory} odds */
    const chart = ({ history }) =>
      lineChart({
        title: say("How the chance of winning swung"),
        series: view.players.map(({ seat, name }) => ({
          label: name,
          colour: seat,
          values: history.map(({ chances }) => (seat in chances ? chances[seat] : null)),
        })),
        ticks: [0, 0.5, 1],
        format: percent,
        from: sayAs("of a game", "Start"),
        to: view.finished ? sayAs("of a game", "End") : say("Now"),
      });
    const answer = question(standingOf(view), () => askGame(view.id, "odds-history"));
    return whenLoaded(answer, chart, say("Working out the odds…"));
  };
}

// Each player's chance of winning. It is asked for apart from the view, so no move waits for it.

import { askGame, loading } from "../api.js";
import { redraw } from "../dom.js";
import { lineChart } from "../parts/chart.js";
import { whenLoaded } from "../parts/frame.js";
import { percent } from "../words.js";

export const hasOdds = (view) => view.odds && view.players.length > 1;

export class LiveOdds {
  chances = null;

  constructor(live) {
    this.live = live;
  }

  /** One question at a time; the last answer stands until the next comes. */
  async update() {
    const { view, id } = this.live;
    const cards = JSON.stringify([
      view.rounds,
      view.players.map(({ boxes, extras, left }) => [boxes, extras, left]),
    ]);
    if (this.asking || cards === this.cards) return;
    this.asking = true;
    this.cards = cards;
    this.chances = (await askGame(id, "odds").catch(() => null))?.chances;
    this.asking = false;
    redraw();
  }
}

/** Starts loading how the odds swung, and returns the function that draws it. */
export function oddsChart({ id, players, finished }) {
  const answer = loading(askGame(id, "odds-history"));
  const chart = ({ history }) =>
    lineChart({
      title: "How the chance of winning swung",
      series: players.map(({ seat, name }) => ({
        label: name,
        colour: seat,
        values: history.map(({ chances }) => chances[seat] ?? null),
      })),
      ticks: [0, 0.5, 1],
      format: percent,
      from: "Start",
      to: finished ? "End" : "Now",
    });
  return () => whenLoaded(answer, chart, "Working out the odds…");
}

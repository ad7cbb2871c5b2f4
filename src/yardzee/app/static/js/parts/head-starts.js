// Points that a child or a beginner starts with.

import { h } from "../dom.js";
import { say } from "../words.js";
import { stepper } from "./fields.js";
import { closeSheet, openSheet } from "./sheet.js";

/** @import { Entrant } from "./lineup.js" */
/** @import { Switches } from "./switches.js" */

const MOST = 50000;
const MOST_ON_A_CARD = 1000;
const FARKLE_STEP = 50;

/**
 * 30 points are a help on a card, nothing in Farkle and a win in Beetle, so each keeps its own.
 * @param {string} kind @param {Switches} rules
 */
export const scaleOf = (kind, rules) => (kind === "pad" ? `pad ${rules.playing}` : kind);

export class HeadStarts {
  /** @param {string} kind @param {Switches} rules */
  constructor(kind, rules) {
    const target = Number(rules.target) || (kind === "pad" ? MOST : MOST_ON_A_CARD + 1);
    this.scale = scaleOf(kind, rules);
    this.areOffered = rules.wins !== "lowest";
    this.range =
      kind === "farkle"
        ? { min: 0, max: target - FARKLE_STEP, step: FARKLE_STEP, jump: 250 }
        : { min: 0, max: Math.min(MOST, target - 1), jump: kind === "pad" ? 1 : 10 };
  }

  /** @param {Entrant} player */
  of({ headStarts }) {
    return this.areOffered ? Math.min(headStarts?.[this.scale] ?? 0, this.range.max) : 0;
  }

  /** @param {Entrant[]} players */
  show(players) {
    /** @param {Entrant} player */
    const line = (player) =>
      stepper(player.name, this.of(player), this.range, (points) => {
        player.headStarts = { ...player.headStarts, [this.scale]: points };
      });
    openSheet(say("Head start"), () => [
      h("p.help", say("Points to start with, for a child or a beginner. The card shows them.")),
      players.map(line),
      h("button.primary.big", { onclick: closeSheet }, say("Done")),
    ]);
  }
}

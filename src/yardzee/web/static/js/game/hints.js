// The coach in a game. It is silent until asked, and then advises for the rest of that turn.

import { loading, post } from "../api.js";
import { h } from "../dom.js";
import { drawRanking, targetField, THINKING } from "../parts/advice.js";
import { segmented } from "../parts/fields.js";
import { whenLoaded } from "../parts/frame.js";
import { icon } from "../parts/icons.js";
import { openSheet } from "../parts/sheet.js";

const AIMS = [
  { value: "points", label: "Points" },
  { value: "win", label: "The win" },
  { value: "target", label: "A total" },
];

export class Hints {
  aim = "points";

  constructor(live) {
    this.live = live;
  }

  /** Names the turn, through all of its throws. */
  get turn() {
    return this.live.turn.key.replace(/\.\d+$/, "");
  }

  get wanted() {
    return this.wantedFor === this.turn;
  }

  button() {
    const { view, waiting } = this.live;
    const onclick = () => {
      this.wantedFor = this.wanted ? null : this.turn;
      this.question = null;
    };
    // The coach reads the stored card, so it waits for turns that are on their way.
    const props = { "aria-pressed": this.wanted, disabled: waiting.length > 0, onclick };
    return view.hints && h("button.quiet.hint-button", props, icon("bulb"), "Hint");
  }

  ask(position = {}) {
    if (!this.wanted) return null;
    const about = { seat: this.live.turn.seat, ...position };
    const question = this.live.turn.key + JSON.stringify(about);
    if (question !== this.question)
      this.answer = loading(post(`games/${this.live.id}/hint`, about));
    this.question = question;
    return this.answer;
  }

  about(dice, rerolls) {
    const { aim, target } = this;
    return this.ask({
      dice,
      rerolls,
      ...(aim === "win" && { win: true }),
      ...(aim === "target" && { target }),
    });
  }

  draw(state) {
    const says = ({ sentence, note }) =>
      h(
        ".coach-says.with-button",
        h("p", { role: "status" }, sentence, note && h("small", note)),
        h("button.quiet", { onclick: () => this.showRanking() }, "Why?"),
      );
    if (!state.error) return whenLoaded(state, says, THINKING);
    return says({ sentence: state.error.message });
  }

  showRanking() {
    const { view } = this.live;
    const aims = AIMS.filter(({ value }) => value !== "win" || view.players.length > 1);
    openSheet("Every move, best first", () => [
      view.odds && segmented("Play for", aims, this.aim, (aim) => (this.aim = aim)),
      view.kind === "farkle" &&
        h("p.help", "Odds and playing for a total are for the five-dice games."),
      this.aim === "target" && targetField(this.target, (target) => (this.target = target)),
      h(".stack.tight", whenLoaded(this.answer, drawRanking, THINKING)),
    ]);
  }

  drawTaking() {
    const answer = this.ask({});
    return (
      answer &&
      whenLoaded(answer, ({ sentence }) => h("p.coach-says", { role: "status" }, sentence))
    );
  }
}

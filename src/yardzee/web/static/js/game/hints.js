// The coach in a game. It is silent until asked, and then advises for the rest of that turn.

import { loading, post } from "../api.js";
import { h } from "../dom.js";
import { whenLoaded } from "../parts/frame.js";
import { icon } from "../parts/icons.js";

export class Hints {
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

  ask(position) {
    if (!this.wanted) return null;
    const about = { seat: this.live.turn.seat, ...position };
    const question = this.turn + JSON.stringify(about);
    if (question !== this.question) this.answer = loading(post(`games/${this.live.id}/hint`, about));
    this.question = question;
    return this.answer;
  }

  about(dice, rerolls) {
    return this.ask({ dice, rerolls });
  }

  drawTaking() {
    const answer = this.ask({});
    return answer && whenLoaded(answer, ({ sentence }) => h("p.coach-says", { role: "status" }, sentence));
  }
}

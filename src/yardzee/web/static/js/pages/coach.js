// The best move for a position typed in from a game on paper.

import { ask, loading } from "../api.js";
import { h } from "../dom.js";
import { drawRanking, marksFor, targetField, THINKING } from "../parts/advice.js";
import { die, keypad } from "../parts/dice.js";
import { segmented } from "../parts/fields.js";
import { topBar, whenLoaded } from "../parts/frame.js";
import { blankCard, paperLines } from "../parts/paper-card.js";
import { RulesPicker } from "../parts/rules-picker.js";
import { recall, remember } from "../saved.js";
import { counted } from "../words.js";

const THROWS_LEFT = [2, 1, 0].map((value) => ({ value, label: ["None", "One", "Two"][value] }));

class Position {
  dice = [];
  rerolls = 2;
  cards = recall("coach-cards", {});

  constructor({ games, default: game, odds }) {
    this.takesTarget = odds;
    this.picker = new RulesPicker(games, recall("coach-game", game), () => this.rulesChanged());
    this.rulesChanged();
  }

  get card() {
    return (this.cards[this.picker.game.id] ??= blankCard());
  }

  rulesChanged() {
    this.layout = loading(ask("layout", this.picker.choice));
    remember("coach-game", this.picker.game.id);
    this.set({});
  }

  set(changes) {
    Object.assign(this, changes);
    remember("coach-cards", this.cards);
    const { picker, card, dice, rerolls, target } = this;
    this.advice = dice.length === picker.game.dice ? loading(ask("advice", { ...picker.choice, ...card, dice, rerolls, target })) : null;
  }

  drawDice() {
    const { dice, picker } = this;
    const keep = this.advice?.value?.options[0].keep;
    const marks = marksFor(dice, keep ?? []);
    const place = (_, index) =>
      h(
        "button.die-button",
        {
          "aria-label": dice[index] ? `Remove ${dice[index]}` : "No die yet",
          disabled: !dice[index],
          class: { kept: marks[index] },
          onclick: () => this.set({ dice: dice.filter((_, at) => at !== index) }),
        },
        die(dice[index]),
      );
    // A die after the last begins the next throw.
    const type = (face) => this.set({ dice: [...(dice.length < picker.game.dice ? dice : []), face] });
    return h("section.stack.tight", h("h2", "Your dice"), h(".tray", Array.from({ length: picker.game.dice }, place)), keypad(type));
  }

  drawCard() {
    const { card, picker } = this;
    const clear = () => this.set({ cards: { ...this.cards, [picker.game.id]: blankCard() } });
    const lines = (layout) =>
      paperLines(layout, () => this.set({})).map(({ label, cell }) => h("label", h("span", label), cell(card, label)));
    return h(
      "details.fold",
      h("summary", `Your card: ${counted(Object.keys(card.boxes).length, "box", "boxes")} filled`),
      h(".stack", whenLoaded(this.layout, (layout) => h(".paper-boxes", lines(layout))), this.takesTarget && targetField(this.target, (target) => this.set({ target })), h("button.quiet", { onclick: clear }, "Clear the card")),
    );
  }

  draw() {
    const { picker, advice } = this;
    const drawAdvice = (value) => h(".stack.tight", h("p.coach-says", { role: "status" }, value.sentence), drawRanking(value));
    return [
      h("details.fold", h("summary", picker.summary || "Game"), h(".stack", picker.drawGames(), picker.drawFold())),
      this.drawCard(),
      segmented("Throws left", THROWS_LEFT, this.rerolls, (rerolls) => this.set({ rerolls })),
      this.drawDice(),
      advice ? whenLoaded(advice, drawAdvice, THINKING) : h("p.help", "Tap the dice as they lie, and the coach ranks every move."),
    ];
  }
}

export function coachPage() {
  const position = loading(ask("catalog").then((catalog) => new Position(catalog)));
  return { draw: () => [topBar({ title: "Coach" }), h("main.narrow.stack", whenLoaded(position, (value) => value.draw()))] };
}

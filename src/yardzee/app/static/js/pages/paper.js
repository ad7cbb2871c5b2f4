// A finished paper card, typed into a grid that checks and totals it.

import { ask, changing, loading } from "../api.js";
import { h } from "../dom.js";
import { atFullLength, hasCard } from "../parts/catalog.js";
import { field } from "../parts/fields.js";
import { name, problem, seatColour, topBar, whenLoaded } from "../parts/frame.js";
import { Lineup } from "../parts/lineup.js";
import { askCardLayout, blankCard, cardUnder, paperLines } from "../parts/paper-card.js";
import { RulesPicker } from "../parts/rules-picker.js";
import { telling } from "../parts/telling.js";
import { forgetForm, keptForm, randomId } from "../saved.js";
import { call } from "../transport.js";
import { say, sayCount } from "../words.js";

/** @import { Loading } from "../api.js" */
/** @import { Child } from "../nodes.js" */
/** @import { Line, PaperCard } from "../parts/paper-card.js" */
/** @import { CardLayout, CardMove, CardTotals, Catalog, NewPlayer } from "../shapes.js" */

/** @typedef {NewPlayer & {card?: PaperCard}} Player */

const today = () => new Date().toLocaleDateString("sv");

/** @param {Player} player */
const typedFor = (player) => (player.card ??= blankCard());

class PaperGame {
  id = randomId();
  /** @type {Map<string, Loading<CardTotals>>} */
  checks = new Map();
  layoutQuestion = changing();

  /** @param {Catalog} catalog */
  constructor(catalog) {
    /** @type {{game: string, date: string, players: Player[]}} */
    this.form = keptForm("paper", { game: catalog.default, date: today(), players: [] });
    this.lineup = new Lineup(this.form, catalog);
    const games = catalog.games.filter(hasCard).map(atFullLength);
    this.picker = new RulesPicker(games, this.form, undefined, catalog);
  }

  get layout() {
    const { choice } = this.picker;
    return this.layoutQuestion(choice, () => askCardLayout(choice));
  }

  /** @param {PaperCard} card */
  check(card) {
    const asked = { ...this.picker.choice, ...card };
    const key = JSON.stringify(asked);
    const check = this.checks.get(key) ?? loading(() => ask("card", asked));
    this.checks.set(key, check);
    return check;
  }

  /** @param {CardLayout} layout */
  async save(layout) {
    const { id, picker } = this;
    const { date } = this.form;
    const { players } = this.lineup;
    /** @type {CardMove[]} */
    const moves = players.map((player, seat) => ({
      move: "card",
      seat,
      ...cardUnder(typedFor(player), layout),
    }));
    const started = date && date !== today() ? `${date}T12:00:00` : undefined;
    await call("POST", "games", {
      id,
      started,
      ...picker.choice,
      players: players.map((player) => player.name),
      moves,
    });
    forgetForm("paper");
    location.hash = `#/game/${id}`;
  }

  /**
   * With a way on, where the card would pass as written.
   * @param {Player} player @param {CardLayout} layout
   */
  drawFault(player, layout) {
    const card = typedFor(player);
    const { error } = this.check(cardUnder(card, layout));
    if (!error?.status) return null;
    const written = Object.keys(card.boxes);
    const message = say("{name}: {problem}", { name: player.name, problem: error.message });
    return h(
      ".stack.tight",
      problem({ message }),
      this.check(cardUnder({ ...card, written }, layout)).value &&
        h(
          "button.quiet",
          { onclick: () => (card.written = written) },
          say("Keep {name}'s card as written", { name: player.name }),
        ),
    );
  }

  /** @param {CardLayout} layout */
  drawGrid(layout) {
    const { players } = this.lineup;
    const checks = players.map((player) => this.check(cardUnder(typedFor(player), layout)));
    /** @param {string} label @param {Child[]} cells */
    const row = (label, cells) =>
      h(
        "tr",
        h("th", { scope: "row" }, label),
        cells.map((cell) => h("td", cell)),
      );
    /** @param {Line} line */
    const line = ({ label, cell }) =>
      row(
        label,
        players.map((player) =>
          cell(typedFor(player), say("{name}, {box}", { name: player.name, box: label })),
        ),
      );
    const open = checks.reduce((count, check) => count + (check.value?.turns_left ?? 0), 0);
    const ready = checks.every((check) => check.value);
    return [
      layout.rounds < layout.boxes.length &&
        h(
          "p.help",
          sayCount(
            "This game has {count} round. Leave the other boxes empty.",
            "This game has {count} rounds. Leave the other boxes empty.",
            layout.rounds,
          ),
        ),
      h(
        ".card-scroll.paper-grid",
        h(
          "table.card.crowded",
          { vars: { players: players.length } },
          h(
            "thead",
            h(
              "tr",
              h("th.corner", say("Box")),
              players.map((player, seat) =>
                h("th", { scope: "col", vars: seatColour(seat) }, name(player.name)),
              ),
            ),
          ),
          h(
            "tbody",
            paperLines(layout).map(line),
            layout.bonus &&
              row(
                say("Bonus"),
                checks.map((check) => check.value?.bonus),
              ),
          ),
          h(
            "tfoot",
            row(
              say("Total"),
              checks.map((check) => check.value?.total ?? "?"),
            ),
          ),
        ),
      ),
      players.map((player) => this.drawFault(player, layout)),
      h(
        ".action-bar",
        h(
          "p",
          !ready
            ? checks.some(({ error }) => error && !error.status)
              ? say("Out of reach. Trying again…")
              : say("Check the cards.")
            : open
              ? sayCount(
                  "{count} box to go. It saves as unfinished.",
                  "{count} boxes to go. It saves as unfinished.",
                  open,
                )
              : say("Every card is complete."),
        ),
        h(
          "button.primary.big",
          { disabled: !ready, onclick: telling(() => this.save(layout)) },
          say("Save"),
        ),
      ),
    ];
  }

  draw() {
    const { picker, lineup, form } = this;
    return [
      picker.drawAsFold(),
      field(say("Played on"), {
        type: "date",
        max: today(),
        value: form.date,
        onchange: ({ target }) => (form.date = target.value),
      }),
      lineup.draw(say("Players")),
      lineup.players.length > 0 && whenLoaded(this.layout, (layout) => this.drawGrid(layout)),
    ];
  }
}

export function paperPage() {
  const paper = loading(async () => new PaperGame(await ask("catalog")));
  return {
    draw: () => [
      topBar({ title: say("Paper card"), back: "#/games" }),
      h(
        "main.narrow.stack",
        whenLoaded(paper, (game) => game.draw()),
      ),
    ],
  };
}

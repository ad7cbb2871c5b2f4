// The model: every turn that anyone entered, and what people have since asked to have done with it.
// It knows nothing of how turns travel.

import assert from "node:assert/strict";

const allAlike = (dice) => Boolean(dice) && new Set(dice).size === 1;

/** The text of what a page has drawn, with the labels of its dice. */
const textOf = (node) =>
  Array.isArray(node)
    ? node.map(textOf).join(" ")
    : node?.tag
      ? `${node.props["aria-label"] ?? ""} ${textOf(node.children)}`
      : String(node || "");

export class Ledger {
  /** Each has `seat`, `result`, `moves`, the `phones` that entered it, and may be `excused`. */
  turns = [];

  /** Two phones that give a card's turn one number and one result have entered the same turn. */
  find({ seat, turn, result }) {
    return this.turns.find(
      (one) =>
        one.seat === seat &&
        one.turn === turn &&
        JSON.stringify(one.result) === JSON.stringify(result),
    );
  }

  entered(phone, entry) {
    if (!this.find(entry)) this.turns.push({ ...entry, phones: [] });
    const turn = this.find(entry);
    turn.phones.push(phone);
    return turn;
  }

  /** Someone has asked for a turn with this result to go, so it may be missing. */
  excuse(seat, { box, points }) {
    for (const turn of this.turns) {
      const { result } = turn;
      if (
        turn.seat === seat &&
        result.box === box &&
        (result.points === points || allAlike(turn.dice))
      )
        turn.excused = true;
    }
  }

  /** Undo was tapped while the button said this. */
  excuseNamed(text, { players, layout }) {
    for (const turn of this.turns) {
      const { box, points } = turn.result;
      const label = layout.boxes?.find(({ id }) => id === box)?.label ?? "nother";
      const farkle = points ? ` ${points.toLocaleString("en")}` : /farkled| to 0/;
      const { name } = players.find(({ seat }) => seat === turn.seat) ?? {};
      const words = box ? `${label}|first time` : "lowest_wins" in layout ? ` ${points}` : farkle;
      if (text.startsWith(name) && text.match(words)) turn.excused = true;
    }
  }

  /** Five alike score by what else is on the card, which a phone out of reach may not know. */
  label(seat, { box, points }) {
    const isWild = (turn) => turn.seat === seat && turn.result.box === box && allAlike(turn.dice);
    return box === "extra" || this.turns.some(isWild) ? box : `${box ?? "turn"} ${points}`;
  }

  onCard(player) {
    const column = player.banked ?? player.tallies;
    const ticks = column ? 0 : player.turns - Object.keys(player.boxes).length;
    const results = [
      ...(column ?? []).map((points) => ({ points })),
      ...Object.entries(player.boxes).map(([box, points]) => ({ box, points })),
      ...Array(ticks).fill({ box: "extra" }),
    ];
    return results.map((result) => this.label(player.seat, result));
  }

  /** Once the signal is good and everything has been sent. */
  check(view, phones) {
    const held = phones.flatMap((phone) => this.checkHeld(view, phone));
    for (const player of view.players) {
      const card = this.onCard(player);
      const own = this.turns.filter(({ seat }) => seat === player.seat);
      const labelOf = (turn) => this.label(player.seat, turn.result);
      for (const label of new Set([...card, ...own.map(labelOf)])) {
        const entered = own.filter((turn) => labelOf(turn) === label);
        const due = entered.filter((turn) => !turn.excused && !held.includes(turn));
        const possible = entered.filter((turn) => turn.phones.length > 0);
        const count = card.filter((one) => one === label).length;
        const isWild = !label.includes(" ") && label !== "extra";
        assert(
          count >= (isWild ? Math.min(1, due.length) : due.length),
          `${player.name}'s ${label} is lost`,
        );
        assert(count <= possible.length, `${player.name}'s ${label} is on the card too often`);
      }
    }
    for (const turn of this.turns) {
      const isSeated = view.players.some(({ seat }) => seat === turn.seat);
      assert(isSeated || turn.excused || held.includes(turn), "A turn has lost its player");
    }
  }

  /** A turn is held only for a cause that shows on the card, and is then shown in full. */
  checkHeld(view, { live, app, turnOf }) {
    assert.deepEqual(JSON.parse(JSON.stringify(live.stored)), view, "A phone is behind");
    assert.equal(live.outbox.waiting.length, 0, "Something is still waiting");
    const drawn = app.drawHeld(live, () => {}).map(textOf);
    return live.outbox.held.map((entry, index) => {
      const { turn, result, dice, held } = entry;
      const player = view.players.find(({ seat }) => seat === entry.seat);
      const hasCause =
        !player ||
        view.ended_early ||
        !app.lacks(player, turn) ||
        turn > (player.turn_limit ?? turn) ||
        result.box in player.boxes ||
        result.points < view.layout.opening ||
        result.box === "extra" ||
        result.extra ||
        allAlike(dice) ||
        /No dice give|takes a joker/.test(held.reason);
      assert(hasCause, `${entry.text} is held for no cause: ${held.reason}`);
      assert.notDeepEqual(
        [held.stored?.box ?? null, held.stored?.points, Boolean(held.stored?.extra)],
        allAlike(dice) ? [] : [result.box ?? null, result.points, Boolean(result.extra)],
        `${entry.text} is in conflict with itself`,
      );
      const shown = [result, held.stored].filter(Boolean).map((one) => live.sums.describe(one));
      for (const words of [...shown, dice?.join(", ") ?? ""])
        assert(drawn[index].includes(words), `${entry.text} is not shown in full`);
      return turnOf.get(entry.token);
    });
  }
}

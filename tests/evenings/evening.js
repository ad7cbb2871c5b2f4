// `node evening.js FIRST COUNT` plays so many seeded evenings on three phones. evenings.py runs it.

import { Ledger } from "./ledger.js";
import { askHost, Luck, Phone, Yard } from "./yard.js";

const MODULES = [
  "game/live.js",
  "game/projection.js",
  "game/unsettled.js",
  "farkle/draft.js",
  "farkle/total-sheet.js",
];
const GAMES = [
  { game: "yardzee" },
  { game: "yardzee", rules: { swap: true } },
  { game: "yahtzee" },
  { game: "yacht" },
  { game: "farkle", rules: { target: 3000 } },
  { game: "farkle", rules: { target: 6000, "three-farkles": 500 } },
  { game: "farkle" },
];
/** A seed must always play the same evening, so these games have seeds of their own. */
const NEWER_FROM = 100000;
const NEWER_GAMES = [
  { game: "pad" },
  { game: "pad", rules: { target: 60, wins: "lowest" } },
  { game: "generala" },
  { game: "farkle", rules: { target: 6000, opening: 0, piggyback: true } },
];
const NAMES = ["Ana", "Ben", "Cy", "Di", "Ed", "Flo"];
const CALM_MS = 40000;

class Evening {
  ledger = new Ledger();
  counts = { turns: 0, twice: 0, conflicts: 0, refused: 0, undos: 0, skips: 0, latecomers: 0 };

  constructor(seed) {
    this.id = `evening-${seed}`;
    this.games = seed < NEWER_FROM ? GAMES : NEWER_GAMES;
    this.luck = new Luck(Math.imul(seed, 0x2c1b3c6d));
    this.yard = new Yard(this.luck);
  }

  ask(method, path, body) {
    return JSON.parse(
      askHost({ role: "household", method, path, body: JSON.stringify(body) }).text,
    );
  }

  async open(phone) {
    const app = await phone.load(MODULES);
    const live = new app.LiveGame(this.id, (view) => {
      if (!live.view || view.kind !== "farkle") return;
      live.dropOvertaken(app.isUnsent);
      app.followHost(live);
    });
    Object.assign(phone, { app, live });
  }

  async play() {
    const { luck, yard } = this;
    const players = NAMES.slice(0, 2 + luck.upTo(3)).map((name) => ({ name, person: name }));
    this.ask("POST", "/api/games", { id: this.id, players, ...luck.pick(this.games) });
    this.phones = ["household", "guest", "guest"].map((role) =>
      Object.assign(new Phone(yard, role, this.id), { turnOf: new Map() }),
    );
    for (const phone of this.phones) await this.open(phone);
    const acts = [
      [56, this.score],
      [14, this.changeSignal],
      [7, this.undo],
      [1, ({ live }) => live.stored.redo && !live.outbox.waiting.length && live.step("redo")],
      [6, this.skip],
      [5, this.settle],
      [4, this.reload],
      [2, this.seatLatecomer],
      [2, this.leaveOrReturn],
      [2, () => yard.isUp && yard.restart()],
      [1, this.end],
    ].flatMap(([weight, act]) => Array(weight).fill(act));
    for (let left = luck.chance(0.05) ? 140 : 26; left > 0; left--) {
      await yard.pass(luck.chance(0.3) ? luck.upTo(300) : luck.upTo(5000));
      const phone = luck.pick(this.phones);
      if (phone.live.view) await luck.pick(acts).call(this, phone);
    }
    await this.calmDown();
    while (this.phones.some((phone) => this.settle(phone))) await this.calmDown();
    const { format } = this.ask("GET", `/api/games/${this.id}/record`);
    const { finished } = this.phones[0].live.view;
    return { ...this.counts, ...yard.counts, finished: Number(finished), out_of_order: format - 1 };
  }

  async calmDown() {
    this.yard.isRough = false;
    for (const phone of this.phones) phone.setSignal("up");
    await this.yard.pass(CALM_MS);
    // Drawing is what asks again for the points, where they never came.
    for (const { live } of this.phones) live.view;
    await this.yard.pass(CALM_MS / 10);
    for (const phone of this.phones) this.noteWhatWasTooLate(phone);
    this.ledger.check(this.ask("GET", `/api/games/${this.id}`), this.phones);
  }

  changeSignal(phone) {
    phone.setSignal(phone.signal === "up" ? this.luck.pick(["down", "silent"]) : "up");
  }

  /** The page itself comes from the server, so it can't be reloaded out of reach. */
  async reload(phone) {
    if (phone.signal !== "up" || !this.yard.isUp) return;
    this.yard.counts.reloads++;
    await this.open(phone);
  }

  async score(phone) {
    const { luck } = this;
    const { live } = phone;
    if (live.scorable.length && luck.chance(0.2)) live.choose(luck.pick(live.scorable).seat);
    const { turn } = live;
    if (!turn) return;
    const player = live.player(turn.seat);
    const isRival = (one) =>
      one.seat === turn.seat && one.turn === turn.number && !one.phones.includes(phone);
    const rival = this.ledger.turns.findLast(isRival);
    const copied = rival && luck.chance(0.7) ? rival : null;
    const before = live.outbox.entries.map(({ token }) => token);
    if (live.view.kind === "farkle") await this.playFarkle(phone, turn, copied);
    else if (live.view.kind === "pad") this.tally(live, turn, copied);
    else this.fillBox(live, turn, player, copied);
    const entry = live.outbox.entries.find(
      ({ token, result }) => result && !before.includes(token),
    );
    if (!entry) return;
    const entered = this.ledger.entered(phone, entry);
    phone.turnOf.set(entry.token, entered);
    this.counts[entered.phones.length > 1 ? "twice" : "turns"]++;
    // It was a slip, and is taken back while it is still on its way.
    if (luck.chance(0.07)) this.undo(phone);
  }

  tally(live, turn, copied) {
    const points = copied?.result.points ?? this.luck.upTo(40) - 10;
    live.scoreTurn(turn, [{ move: "tally", points }], { points });
  }

  fillBox(live, turn, player, copied) {
    const { luck } = this;
    const face = () => 1 + luck.upTo(6);
    const thrown = luck.chance(0.15) ? Array(5).fill(face()) : Array.from({ length: 5 }, face);
    const takes = !copied && turn.offer && luck.chance(0.5);
    const dice = copied?.dice ?? (takes ? turn.offer : thrown);
    const isFirst = live.view.layout.served_wins && (copied ? copied.isFirst : luck.chance(0.2));
    const results = live.sums.results(player, dice, isFirst);
    const eager = results["five-of-a-kind"]?.points && results["five-of-a-kind"];
    const result = results[copied?.result.box] || eager || luck.pick(Object.values(results));
    const first = takes ? { move: "take", dice } : { move: "roll", dice, final: !isFirst };
    if (isFirst && live.sums.winOutright(dice))
      return live.scoreTurn(turn, [first], live.sums.outrightResult(player, dice), {
        dice,
        isFirst,
      });
    const moves = luck.chance(0.3)
      ? [{ move: "write", ...result }]
      : [first, { move: "score", box: result.box }];
    live.scoreTurn(turn, moves, result, { dice, isFirst });
  }

  async playFarkle({ live, app }, turn, copied) {
    const { luck } = this;
    const least = () => live.player(turn.seat).least_bank;
    if (copied || luck.chance(0.6)) {
      const points = copied?.result.points ?? (luck.chance(0.2) ? 0 : least() + 50 * luck.upTo(30));
      return (!points || points >= least()) && app.tally(live, turn, points);
    }
    const soFar = () => app.draftOf(live, live.turnOf(turn.seat, turn)).moves;
    if (turn.offer && !soFar().length && live.player(turn.seat).opened)
      app.editDraft(live, turn, { moves: [{ move: "take", ...turn.offer }] });
    const { to_throw: count, dice: lying } = live.sums.turnAfter(soFar());
    const dice = lying ?? Array.from({ length: count }, () => luck.pick([1, 1, 5, 5, 2, 3, 4, 6]));
    const roll = lying ? [] : [{ move: "roll", dice }];
    const [aside] = live.sums.asides(dice);
    if (!aside) return app.endTurn(live, turn, roll, 0);
    app.editDraft(live, turn, {
      moves: [...soFar(), ...roll, { move: "aside", dice: aside.dice }],
    });
    await this.yard.pass(luck.upTo(1500));
    if (!live.canScore(turn)) return;
    const { points, dice: unread, must_throw: mustThrow } = live.sums.turnAfter(soFar());
    if (!unread && !mustThrow && points >= least())
      app.endTurn(live, live.turnOf(turn.seat, turn), [{ move: "bank" }], points);
  }

  undo(phone) {
    const { live } = phone;
    const last = live.outbox.waiting.at(-1);
    if (live.view.waiting.includes(last)) this.takenBack(phone, last);
    else if (last || !live.stored.undo) return;
    else if (!live.trouble) this.ledger.excuseNamed(live.stored.undo.text, live.stored);
    this.counts.undos++;
    live.step("undo");
  }

  /** It may now be missing, and if no other phone entered it, it must be. */
  takenBack(phone, entry) {
    const turn = phone.turnOf.get(entry.token);
    turn.excused = true;
    turn.phones.splice(turn.phones.indexOf(phone), 1);
    phone.takenBack = [...(phone.takenBack ?? []), [entry.text, turn]];
  }

  /** Unless the phone says that it was too late, or someone has redone it. */
  noteWhatWasTooLate(phone) {
    const told = phone.live.game.refused.map(({ text }) => text);
    const { moves } = this.ask("GET", `/api/games/${this.id}/record`);
    const isRedone = moves.some(({ move }) => move === "redo");
    for (const [text, turn] of phone.takenBack?.splice(0) ?? [])
      if (isRedone || told.includes(`Taking back ${text}`)) turn.phones.push(phone);
  }

  skip({ live, app }) {
    const first = !live.view.finished && app.firstTurnOf(live.view, live.view.players);
    if (!first) return;
    this.counts.skips++;
    live.send(
      "Skipping",
      { move: "skip", seat: first.seat },
      { key: live.inFull(first).key, lapses: true },
    );
  }

  seatLatecomer({ live }) {
    const name = NAMES.find((one) => live.view.players.every((player) => player.name !== one));
    if (!name || live.view.finished) return;
    this.counts.latecomers++;
    live.send("Adding", { move: "join", player: name });
  }

  leaveOrReturn({ live }) {
    const { seat, name, left } = this.luck.pick(live.view.players);
    live.send("Leaving", left ? { move: "join", player: name } : { move: "leave", seat });
  }

  end({ live, role }) {
    const move = { move: "end", after_round: this.luck.chance(0.7) };
    if (role === "household") live.send("Ending", move, { lapses: !move.after_round });
  }

  /** Answer for one held turn, as its buttons do. Returns whether there was one. */
  settle(phone) {
    const { live, app } = phone;
    const entry = this.luck.pick(live.outbox.held);
    if (!entry) return false;
    const { stored, late } = entry.held;
    const turn = phone.turnOf.get(entry.token);
    const player = live.player(entry.seat);
    const other = live.scorable.find(({ seat }) => seat !== entry.seat);
    const answer = this.luck.upTo(3);
    this.counts[stored ? "conflicts" : "refused"]++;
    if (stored && answer === 0) {
      this.ledger.excuse(entry.seat, { ...stored, box: stored.box ?? undefined });
      live.outbox.settle(entry, { instead_of: stored });
    } else if (stored && answer === 1 && player && turn.phones.length === 1) {
      turn.turn = app.nextTurn(player);
      live.outbox.settle(entry, { turn: turn.turn });
    } else if (answer === 1 && other) {
      this.takenBack(phone, entry);
      live.giveTo(other.seat, entry);
      const given = live.outbox.entries.at(-1);
      phone.turnOf.set(given.token, this.ledger.entered(phone, given));
    } else if (late && answer) {
      live.outbox.settle(entry, { late });
    } else {
      this.takenBack(phone, entry);
      live.outbox.takeBack(entry);
    }
    return true;
  }
}

const [first, count] = process.argv.slice(2).map(Number);
for (let seed = first; seed < first + count; seed++) {
  const outcome = await new Evening(seed).play().then(
    (counts) => ({ counts }),
    (error) => ({ fault: `Evening ${seed}: ${error.code ? error.message : error.stack}` }),
  );
  askHost(outcome);
}

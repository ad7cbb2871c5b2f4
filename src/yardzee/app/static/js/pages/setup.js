import { ask, loading } from "../api.js";
import { h } from "../dom.js";
import { hasServer } from "../edition.js";
import { checkbox, segmented } from "../parts/fields.js";
import { name, topBar, whenLoaded } from "../parts/frame.js";
import { Lineup } from "../parts/lineup.js";
import { showRollOff } from "../parts/roll-off.js";
import { RulesPicker } from "../parts/rules-picker.js";
import { telling } from "../parts/telling.js";
import { toast } from "../parts/toast.js";
import { forgetForm, keptForm, randomId, recall, remember } from "../saved.js";
import { call } from "../transport.js";
import { listed, say, sayAs } from "../words.js";

/** @import { NewPlayer, OfferedTable } from "../shapes.js" */

/** @typedef {Awaited<ReturnType<typeof load>>} Setup */

const MOST_NAMED = 3;
const DICE = [
  { value: "real", label: say("Real dice") },
  { value: "digital", label: say("On the screen") },
  { value: "mixed", label: say("Mixed") },
];
const ORDERS = [
  { value: "listed", label: say("As listed") },
  { value: "youngest", label: say("Youngest first") },
  { value: "roll-off", label: say("Roll-off") },
];

/** @param {NewPlayer[]} players */
function diceOf(players) {
  const kinds = new Set(players.filter((player) => !player.bot).map((player) => player.dice));
  return kinds.size > 1 ? "mixed" : ([...kinds][0] ?? "real");
}

/** @param {string} [after] */
async function load(after) {
  const near = after ?? recall("opened", /** @type {string[]} */ ([]))[0];
  const [catalog, { table }] = await Promise.all([ask("catalog"), ask("table", { near })]);
  const lastId = after ?? catalog.last;
  const last = lastId ? await call("GET", `games/${lastId}`) : null;
  const before = after ? last : null;
  const players = (last?.players ?? [])
    .filter((player) => !player.left)
    .map(({ name, person, bot, dice }) => ({ name, person, bot, dice }));
  // A half-filled form comes back after a reload, until some game is started.
  const follows = [lastId, catalog.last].join();
  if (recall("setup", { follows: "" }).follows !== follows) forgetForm("setup");
  const form = keptForm("setup", {
    follows,
    game: last?.game ?? catalog.default,
    byGame: before ? { [before.game]: before.rules } : {},
    players,
    dice: diceOf(players),
    hints: last?.hints ?? true,
    order: recall("order", "listed"),
    sameTable: /** @type {boolean | null} */ (null),
  });
  return {
    form,
    bots: catalog.bots,
    // One id for the form, so that a second tap on Start makes no second game.
    id: randomId(),
    picker: new RulesPicker(catalog.games, form),
    lineup: new Lineup(form, catalog),
    table: before
      ? { after: before.id, free: before.finished, players: players.map(({ name }) => name) }
      : table,
  };
}

/**
 * A table that is in use is only for its own players, should they want to start again.
 * @param {Setup} setup
 */
const tableOnOffer = ({ table, lineup }) =>
  table && (table.free || table.players.every((name) => lineup.has(name))) ? table : null;

/** @param {Setup} setup @param {OfferedTable} table */
const staysAt = ({ form }, table) => form.sameTable ?? table.free;

/** @param {Setup} setup */
function start(setup) {
  const { form, id, picker, lineup } = setup;
  const begin = telling(async (/** @type {NewPlayer[]} */ inOrder) => {
    /** @param {NewPlayer} player */
    const diceFor = (player) => (form.dice === "mixed" ? (player.dice ?? "real") : form.dice);
    const players = inOrder.map((player) => ({
      ...player,
      dice: player.bot ? "digital" : diceFor(player),
    }));
    const table = tableOnOffer(setup);
    const game = { id, ...picker.choice, hints: form.hints, players };
    await call(
      "POST",
      table && staysAt(setup, table) ? `games?after=${table.after}` : "games",
      game,
    );
    location.hash = `#/game/${id}`;
  });
  if (!lineup.addTyped()) return;
  if (!lineup.players.length) return toast(say("Add a player first."));
  remember("order", form.order);
  if (form.order === "roll-off" && lineup.players.length > 1)
    return showRollOff(picker.choice, picker.game.roll_off_dice, lineup.players, begin);
  return begin(lineup.players);
}

/** @param {Setup} setup */
function drawTable(setup) {
  const table = tableOnOffer(setup);
  if (!table) return null;
  const { free, players } = table;
  const help =
    players.length > MOST_NAMED
      ? say(
          "Whoever follows the game of {name}, {secondName} and the others comes along without scanning again.",
          { name: players[0], secondName: players[1] },
        )
      : say("Whoever follows the game of {names} comes along without scanning again.", {
          names: listed(players),
        });
  return h(
    "div",
    checkbox(
      free ? say("Same table as the last game") : say("In place of the game that is on"),
      staysAt(setup, table),
      (on) => (setup.form.sameTable = on),
    ),
    h("p.help", help),
  );
}

/** @param {Lineup} lineup */
function drawScreenThrowers({ players }) {
  /** @param {NewPlayer} player */
  const choice = (player) =>
    checkbox(
      name(player.name),
      player.dice === "digital",
      (on) => (player.dice = on ? "digital" : "real"),
    );
  return h(
    "fieldset.field",
    h("legend", say("Who throws on the screen?")),
    h(".checks", players.filter((player) => !player.bot).map(choice)),
  );
}

/** @param {Setup} setup */
function drawForm(setup) {
  const { form, picker, lineup } = setup;
  const bots = setup.bots.filter(({ level }) => picker.game.bots.includes(level));
  return [
    picker.drawGames(),
    lineup.draw(
      form.order === "youngest" ? say("Players, youngest to oldest") : say("Players"),
      bots,
    ),
    segmented(say("Dice"), DICE, form.dice, (chosen) => (form.dice = chosen)),
    form.dice === "mixed" && drawScreenThrowers(lineup),
    segmented(say("Who goes first"), ORDERS, form.order, (order) => (form.order = order)),
    picker.drawFold(
      checkbox(
        say("Allow hints"),
        form.hints,
        (on) => (form.hints = on),
        say("The coach speaks only when asked"),
      ),
    ),
    hasServer && drawTable(setup),
    h(
      ".action-bar",
      h(
        "p",
        { "aria-live": "polite" },
        picker.error?.message ??
          (form.hints ? picker.summary : say("{rules}, no hints", { rules: picker.summary })),
      ),
      h("button.primary.big", { onclick: () => start(setup) }, sayAs("verb", "Start")),
    ),
  ];
}

/** @param {string} [after] */
export function setupPage(after) {
  const setup = loading(() => load(after));
  return {
    draw: () => [
      topBar({ title: say("New game") }),
      h("main.narrow.stack", whenLoaded(setup, drawForm)),
    ],
  };
}

import { ask, loading } from "../api.js";
import { h } from "../dom.js";
import { hasServer } from "../edition.js";
import { checkbox, segmented } from "../parts/fields.js";
import { name, topBar, whenLoaded } from "../parts/frame.js";
import { Lineup } from "../parts/lineup.js";
import { showRollOff } from "../parts/roll-off.js";
import { RulesPicker } from "../parts/rules-picker.js";
import { telling, toast } from "../parts/toast.js";
import { randomId, recall, remember } from "../saved.js";
import { call } from "../transport.js";

const AN_EVENING_MS = 8 * 60 * 60 * 1000;
const DICE = [
  { value: "real", label: "Real dice" },
  { value: "digital", label: "On the screen" },
  { value: "mixed", label: "Mixed" },
];
const ORDERS = [
  { value: "listed", label: "As listed" },
  { value: "youngest", label: "Youngest first" },
  { value: "roll-off", label: "Roll-off" },
];

function diceOf(players) {
  const kinds = new Set(players.filter((player) => !player.bot).map((player) => player.dice));
  return kinds.size > 1 ? "mixed" : ([...kinds][0] ?? "real");
}

async function load(after) {
  const catalog = await ask("catalog");
  const lastId = after ?? catalog.last;
  const last = lastId && (await call("GET", `games/${lastId}`));
  const players = (last?.players ?? [])
    .filter((player) => !player.left)
    .map(({ name, person, bot, dice }) => ({ name, person, bot, dice }));
  const tonight =
    Boolean(last) && (Boolean(after) || Date.now() - new Date(last.started) < AN_EVENING_MS);
  // A half-filled form comes back after a reload, until some game is started.
  const follows = [lastId, catalog.last].join();
  const saved = recall("setup");
  const draft = saved?.follows === follows ? saved : {};
  const picker = new RulesPicker(catalog.games, draft.game ?? last?.game ?? catalog.default);
  if (draft.rules) picker.set(draft.rules);
  return {
    follows,
    bots: catalog.bots,
    // One id for the form, so that a second tap on Start makes no second game.
    id: randomId(),
    picker,
    lineup: new Lineup(draft.players ?? players, catalog),
    dice: draft.dice ?? diceOf(players),
    hints: draft.hints ?? last?.hints ?? true,
    order: recall("order", "listed"),
    table: tonight ? last.id : null,
    sameTable: tonight,
  };
}

function start(form) {
  const { picker, lineup } = form;
  const begin = telling(async (inOrder) => {
    const diceFor = (player) => (form.dice === "mixed" ? (player.dice ?? "real") : form.dice);
    const players = inOrder.map((player) => ({
      ...player,
      dice: player.bot ? "digital" : diceFor(player),
    }));
    const after = form.sameTable ? `?after=${form.table}` : "";
    await call("POST", `games${after}`, {
      id: form.id,
      ...picker.choice,
      hints: form.hints,
      players,
    });
    location.hash = `#/game/${form.id}`;
  });
  if (!lineup.addTyped()) return;
  if (!lineup.players.length) return toast("Add a player first.");
  remember("order", form.order);
  if (form.order === "roll-off" && lineup.players.length > 1)
    return showRollOff(picker.choice, lineup.players, begin);
  return begin(lineup.players);
}

function drawScreenThrowers({ players }) {
  const choice = (player) =>
    checkbox(
      name(player.name),
      player.dice === "digital",
      (on) => (player.dice = on ? "digital" : "real"),
    );
  return h(
    "fieldset.field",
    h("legend", "Who throws on the screen?"),
    h(".checks", players.filter((player) => !player.bot).map(choice)),
  );
}

function drawForm(form) {
  const { picker, lineup, follows, dice, hints } = form;
  remember("setup", { follows, ...picker.choice, players: lineup.players, dice, hints });
  const bots = form.bots.filter(({ level }) => picker.game.bots.includes(level));
  return [
    picker.drawGames(),
    lineup.draw(form.order === "youngest" ? "Players, youngest to oldest" : "Players", bots),
    segmented("Dice", DICE, form.dice, (chosen) => (form.dice = chosen)),
    dice === "mixed" && drawScreenThrowers(lineup),
    segmented("Who goes first", ORDERS, form.order, (order) => (form.order = order)),
    picker.drawFold(
      checkbox(
        "Allow hints",
        form.hints,
        (on) => (form.hints = on),
        "The coach speaks only when asked",
      ),
    ),
    hasServer &&
      form.table &&
      checkbox(
        "Same table as the last game",
        form.sameTable,
        (on) => (form.sameTable = on),
        "Its guests come along without scanning again",
      ),
    h(
      ".action-bar",
      h(
        "p",
        { "aria-live": "polite" },
        picker.error?.message ?? picker.summary + (form.hints ? "" : ", no hints"),
      ),
      h("button.primary.big", { onclick: () => start(form) }, "Start"),
    ),
  ];
}

export function setupPage(after) {
  const form = loading(load(after));
  return {
    draw: () => [topBar({ title: "New game" }), h("main.narrow.stack", whenLoaded(form, drawForm))],
  };
}

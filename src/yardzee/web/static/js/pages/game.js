import { askGame } from "../api.js";
import { h, redraw } from "../dom.js";
import { hasServer } from "../edition.js";
import { farkleTable } from "../farkle/table.js";
import { drawNoView, drawRefused, drawTrouble } from "../game/banners.js";
import { fiveDiceTable } from "../game/five-dice-table.js";
import { LiveGame } from "../game/live.js";
import { showMenu } from "../game/menu.js";
import { drawResults } from "../game/results.js";
import { avatar, name, topBar } from "../parts/frame.js";
import { iconButton } from "../parts/icons.js";
import { showInvite } from "../parts/invite.js";
import { showRulebook } from "../parts/rulebook.js";
import { closeSheet, sheetAbout } from "../parts/sheet.js";
import { counted, roundOf, verdict } from "../words.js";

const TABLES = { "five-dice": fiveDiceTable, farkle: farkleTable };

/** What came before the latest news. Only a wide screen has room for it. */
function drawEarlier({ news }) {
  const earlier = news.slice(0, -1).reverse();
  return (
    earlier.length > 0 &&
    h(
      ".earlier",
      h("h3", "Before that"),
      h(
        "ol",
        earlier.map(({ text }) => h("li", text)),
      ),
    )
  );
}

export function gamePage(id) {
  let table;
  const live = new LiveGame(id, (view, before) => {
    table ??= TABLES[view.kind](live);
    table.onView();
    const scoring = sheetAbout();
    if (scoring && scoring.key !== live.turn?.key) {
      closeSheet();
      live.notApplied(
        `The score for ${live.player(scoring.seat)?.name ?? "that turn"}`,
        "the game had moved on",
      );
    }
    if (view.finished && view.next && before && view.next !== before.next)
      location.hash = `#/game/${view.next}`;
  });

  function onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog")) return;
    if (/^[1-6]$/.test(event.key)) table?.onDie(Number(event.key));
    else if (event.key === "Backspace") table?.onErase();
    redraw();
  }
  addEventListener("keydown", onKey);

  function drawTurnLine(canPlay) {
    const { turn, view, waiting } = live;
    const player = turn && live.player(turn.seat);
    const catchingUp =
      turn?.behind > 0 && `Catching up: ${counted(turn.behind + 1, "turn")} to play`;
    const onItsWay = live.trouble && waiting.length > 0 && `${waiting.at(-1).text} is on its way`;
    const news = view.news.at(-1);
    const step = (direction, label, enabled) =>
      iconButton(direction, label, { disabled: !enabled, onclick: () => live.step(direction) });
    return h(
      ".turn-line",
      player && avatar(player.name, player.seat),
      h(
        ".turn-text",
        { "aria-live": "polite", "aria-atomic": true },
        player
          ? h("h2", name(player.name), "'s turn")
          : h("h2", view.finished ? "Game over" : "Waiting to send"),
        // Notable news has been read out already, as a toast.
        h(
          "p",
          { "aria-hidden": Boolean(!catchingUp && !onItsWay && news?.notable) },
          catchingUp || onItsWay || news?.text || "Good luck, everyone!",
        ),
      ),
      canPlay && view.redo && step("redo", "Redo", true),
      canPlay && step("undo", "Undo", view.undo || waiting.length),
    );
  }

  function draw() {
    if (!live.view) return drawNoView(live);
    const { view, turn } = live;
    const canPlay = live.role !== "watcher";
    return h(
      ".game",
      topBar(
        {
          title: view.title,
          detail: view.ended_early
            ? "Ended early"
            : view.finished
              ? "Final scores"
              : roundOf({ ...view, ...turn }),
        },
        iconButton("book", "Rules", { onclick: () => showRulebook(askGame(id, "rulebook")) }),
        canPlay && hasServer && iconButton("phone", "Invite", { onclick: () => showInvite(id) }),
        canPlay && iconButton("menu", "Menu", { onclick: () => showMenu(live) }),
      ),
      h(
        "main.game-main",
        h(
          ".banners",
          drawTrouble(live),
          drawRefused(live),
          view.next &&
            h(
              "a.banner",
              { href: `#/game/${view.next}` },
              "A newer game is on at this table. Open it",
            ),
        ),
        table.drawCard(canPlay),
        h(
          "section.dock",
          { "aria-label": "This turn" },
          drawTurnLine(canPlay),
          view.finished ? drawResults(live) : turn && canPlay && table.drawControls(),
          !view.finished && drawEarlier(view),
        ),
      ),
    );
  }

  return {
    draw,
    title() {
      if (!live.view) return null;
      if (live.view.finished) return verdict(live.view.players);
      return live.turn && `${live.player(live.turn.seat).name}'s turn`;
    },
    close() {
      removeEventListener("keydown", onKey);
      live.close();
    },
  };
}

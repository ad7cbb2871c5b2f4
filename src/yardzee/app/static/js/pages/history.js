// Every game: to resume, to look back on, or to restore.

import { act, ask, loading } from "../api.js";
import { h } from "../dom.js";
import { segmented } from "../parts/fields.js";
import { topBar, whenLoaded } from "../parts/frame.js";
import { gameLine, gameLink } from "../parts/game-link.js";
import { telling } from "../parts/telling.js";
import { toast } from "../parts/toast.js";
import { showExport, showImport } from "../parts/transfer.js";

/** @import { Loading } from "../api.js" */
/** @import { Choice } from "../parts/fields.js" */
/** @import { HistoryAsked, HistoryPage, Summary } from "../shapes.js" */

/** @typedef {HistoryAsked["status"]} Status */

/** @type {Choice<Status>[]} */
const STATUSES = [
  { value: "finished", label: "Finished" },
  { value: "unfinished", label: "Unfinished" },
  { value: "deleted", label: "Deleted" },
];

/** @param {string} [tab] */
export function historyPage(tab) {
  /** @type {Status} */
  let status;
  /** @type {Loading<HistoryPage>[]} */
  let pages;

  /** @param {Status} chosen */
  function show(chosen) {
    status = chosen;
    pages = [];
    loadMore();
  }

  function loadMore() {
    const offset = pages.reduce((count, page) => count + (page.value?.games.length ?? 0), 0);
    const asked = { status, offset };
    pages.push(loading(() => ask("history", asked)));
  }

  /** @param {Summary} game */
  function deletedGame(game) {
    const restore = telling(async () => {
      await act("restore", { id: game.id });
      toast("The game is back.");
      show(status);
    });
    return h(
      ".panel.game-link.deleted",
      gameLine(game),
      h("button", { onclick: restore }, "Restore"),
    );
  }

  /** @param {Loading<HistoryPage>} page @param {number} index */
  const drawPage = (page, index) =>
    whenLoaded(page, ({ games, more }) => [
      games.map(status === "deleted" ? deletedGame : gameLink),
      !games.length && index === 0 && h("p.waiting", `No ${status} games.`),
      more && index === pages.length - 1 && h("button", { onclick: loadMore }, "Older games"),
    ]);

  show(STATUSES.find(({ value }) => value === tab)?.value ?? "finished");
  return {
    draw: () => [
      topBar({ title: "Games" }),
      h(
        "main.narrow.stack",
        h(
          ".pair.actions",
          h("a.button.quiet", { href: "#/paper" }, "Paper card"),
          h("button.quiet", { onclick: telling(() => showImport(() => show(status))) }, "Import"),
          h("button.quiet", { onclick: () => showExport() }, "Export"),
        ),
        segmented("Show", STATUSES, status, show),
        h(".stack.tight", pages.map(drawPage)),
      ),
    ],
  };
}

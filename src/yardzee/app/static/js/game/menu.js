import { h } from "../dom.js";
import { hasServer } from "../edition.js";
import { savePdf } from "../parts/files.js";
import { menuItem } from "../parts/frame.js";
import { showInvite } from "../parts/invite.js";
import { closeSheet, confirmSheet, openSheet } from "../parts/sheet.js";
import { telling } from "../parts/telling.js";
import { showExport } from "../parts/transfer.js";
import { call } from "../transport.js";
import { sending, showPlayers, skipItem } from "./players-sheet.js";

/** @import { LiveGame } from "./live.js" */

/** @param {LiveGame} live */
function showEndings(live) {
  openSheet("End the game early", () => [
    menuItem(
      "flag",
      "After this round",
      sending(live, "Ending the game", { move: "end", after_round: true }),
      "Everyone gets the same number of turns",
    ),
    menuItem(
      "flag",
      "Right now",
      sending(live, "Ending the game", { move: "end" }, { lapses: true }),
      "The totals stand as they are",
    ),
  ]);
}

/** @param {LiveGame} live */
function confirmDelete(live) {
  const remove = telling(async () => {
    // It is gone already if an earlier try arrived.
    await call("DELETE", `games/${live.id}`).catch(
      (error) => error.status === 404 || Promise.reject(error),
    );
    location.hash = "#/";
  });
  confirmSheet("Delete this game?", "You can restore it under Games.", "Delete", remove);
}

/** @param {LiveGame} live */
export function showMenu(live) {
  const household = live.role === "household";
  const printCard = telling(async () => {
    await savePdf("yardzee-card.pdf", `games/${live.id}/card.pdf`);
    closeSheet();
  });
  openSheet("This game", () => [
    menuItem("people", "Players", () => showPlayers(live), "Add a latecomer, rename, leave"),
    skipItem(live),
    h(
      ".menu-grid.brief",
      hasServer && menuItem("phone", "Invite", () => showInvite(live.id)),
      menuItem("screen", "Scoreboard", `#/board/${live.id}`),
      (live.shown.hints || live.shown.finished) &&
        menuItem("chart", "Review", `#/review/${live.id}`),
      hasServer && menuItem("print", "Print the card", printCard),
      household && menuItem("download", "Export", () => showExport(live.id)),
      household && !live.shown.finished && menuItem("flag", "End early", () => showEndings(live)),
      household && menuItem("bin", "Delete game", () => confirmDelete(live)),
    ),
  ]);
}

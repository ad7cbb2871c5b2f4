// One sheet at a time slides over the page.

import { h, redraw } from "../dom.js";
import { iconButton } from "./icons.js";

// The second half of a double tap must not land on the sheet that the first half opened.
const SETTLE_MS = 250;

let sheet = null;

export function openSheet(title, draw, about = null) {
  sheet = { title, draw, about, opened: performance.now() };
  redraw();
}

export function closeSheet() {
  // Closing it natively hands the focus back to the button that opened it.
  document.querySelector("dialog")?.close();
  sheet = null;
  redraw();
}

/** What the open sheet was said to be about. */
export const sheetAbout = () => sheet?.about;

export function confirmSheet(title, text, label, onYes) {
  const yes = () => {
    closeSheet();
    return onYes();
  };
  openSheet(title, () => [
    h("p", text),
    h(".pair", h("button", { onclick: closeSheet }, "Cancel"), h("button.danger", { onclick: yes }, label)),
  ]);
}

export function drawSheet() {
  if (!sheet) return null;
  const { opened } = sheet;
  return h(
    "dialog.sheet",
    {
      key: opened,
      "aria-labelledby": "sheet-title",
      hook: (dialog, isNew) => isNew && dialog.showModal(),
      oncancel: closeSheet,
      onclick: ({ target, currentTarget }) =>
        target === currentTarget && performance.now() - opened > SETTLE_MS && closeSheet(),
    },
    h(
      ".sheet-head",
      h("h2", { id: "sheet-title", dir: "auto" }, sheet.title),
      iconButton("close", "Close", { onclick: closeSheet }),
    ),
    h(".sheet-body.stack", { tabindex: 0 }, sheet.draw()),
  );
}

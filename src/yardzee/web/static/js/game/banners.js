// What a phone must know about its own state: out of reach, not applied, left behind.

import { h } from "../dom.js";
import { problem, topBar, waiting } from "../parts/frame.js";
import { counted } from "../words.js";

export function drawTrouble(live) {
  if (!live.trouble) return null;
  const unsent = live.outbox.entries.length;
  const cause = live.trouble.status ? live.trouble.message : "Out of reach.";
  const kept = unsent ? `${counted(unsent, "turn")} waiting, safe on this phone.` : "Trying again…";
  return h(
    "p.banner",
    { role: "status" },
    h("b", cause),
    " ",
    live.trouble.status && !unsent ? "" : kept,
  );
}

export const drawRefused = (live) =>
  live.refused.length > 0 &&
  h(
    ".banner.bad",
    { role: "alert" },
    h(
      "ul",
      live.refused.map(({ text, reason }) =>
        h("li", h("b", `Not applied: ${text}`), ` (${reason.replace(/\.$/, "")}).`),
      ),
    ),
    h("button", { onclick: () => live.setRefused([]) }, "OK"),
  );

export const drawNoView = (live) => [
  topBar({ title: "Yardzee" }),
  h("main.narrow.stack", live.trouble ? problem(live.trouble) : waiting("One moment…")),
];

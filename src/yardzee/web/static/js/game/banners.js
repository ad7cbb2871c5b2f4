// What a phone must know about its own state: out of reach, not applied, left behind.

import { h } from "../dom.js";
import { problem, topBar } from "../parts/frame.js";
import { counted } from "../words.js";

export function drawTrouble(live) {
  if (!live.trouble) return null;
  const waiting = live.outbox.entries.length;
  const cause = live.trouble.status ? live.trouble.message : "Out of reach.";
  const kept = waiting ? `${counted(waiting, "turn")} waiting, safe on this phone.` : "Trying again…";
  return h("p.banner", { role: "status" }, h("b", cause), " ", live.trouble.status && !waiting ? "" : kept);
}

export const drawRefused = (live) =>
  live.refused.length > 0 &&
  h(
    ".banner.bad",
    { role: "alert" },
    h("ul", live.refused.map(({ text, reason }) => h("li", h("b", `Not applied: ${text}`), ` (${reason.replace(/\.$/, "")}).`))),
    h("button", { onclick: () => live.setRefused([]) }, "OK"),
  );

export const drawNoView = (live) => [
  topBar({ title: "Yardzee" }),
  h("main.narrow.stack", live.trouble ? problem(live.trouble) : h("p.waiting", "One moment…")),
];

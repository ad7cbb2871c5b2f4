// What sets the pocket edition's pages apart.

import { h } from "./dom.js";
import { menuItem } from "./parts/frame.js";
import { openSheet } from "./parts/sheet.js";
import { offlineItem } from "./pocket/offline.js";

export const hasServer = false;

const showKit = () =>
  openSheet("Make a set", () => [
    h(
      "p",
      "The ready-made kit has a build guide, cut list, stencil, labels, rules and a scorecard.",
    ),
    menuItem("print", "Letter paper", "kit/yardzee-kit-letter.pdf"),
    menuItem("print", "A4 paper", "kit/yardzee-kit-a4.pdf"),
    h("p.help", "For your own name, sizes and house rules, run Yardzee on a computer."),
  ]);

export const homeItems = () => [
  offlineItem(),
  menuItem("print", "Make a set", showKit, "The ready-made kit"),
];

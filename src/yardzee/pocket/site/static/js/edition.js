// What sets the pocket edition's pages apart.

import { h } from "./dom.js";
import { menuItem } from "./parts/frame.js";
import { openSheet } from "./parts/sheet.js";
import { drawHold } from "./pocket/engine.js";
import { drawRisk, offlineItem } from "./pocket/offline.js";
import { say } from "./words.js";

export const hasServer = false;
export const aboveEveryPage = drawHold;
export const belowHome = drawRisk;

const showKit = () =>
  openSheet(say("Make a set"), () => [
    h(
      "p",
      say(
        "The ready-made kit has a build guide, cut list, stencil, labels, rules and a scorecard.",
      ),
    ),
    menuItem("print", say("Letter paper"), "kit/yardzee-kit-letter.pdf"),
    menuItem("print", say("A4 paper"), "kit/yardzee-kit-a4.pdf"),
    h("p.help", say("For your own name, sizes and house rules, run Yardzee on a computer.")),
  ]);

export const homeItems = () => [
  offlineItem(),
  menuItem("print", say("Make a set"), showKit, say("The ready-made kit")),
];

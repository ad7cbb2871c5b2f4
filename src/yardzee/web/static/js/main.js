import { h, mount, redraw } from "./dom.js";
import { boardPage } from "./pages/board.js";
import { coachPage } from "./pages/coach.js";
import { gamePage } from "./pages/game.js";
import { homePage } from "./pages/home.js";
import { makePage } from "./pages/make.js";
import { reviewPage } from "./pages/review.js";
import { setupPage } from "./pages/setup.js";
import { closeSheet, drawSheet } from "./parts/sheet.js";
import { drawToasts } from "./parts/toast.js";

// A page is made from the rest of its address, and has draw() and perhaps close().
const PAGES = { new: setupPage, game: gamePage, board: boardPage, make: makePage, coach: coachPage, review: reviewPage };

let page;

function route() {
  page?.close?.();
  closeSheet();
  const [name, ...rest] = location.hash.replace(/^#\/?/, "").split("/");
  page = (Object.hasOwn(PAGES, name) ? PAGES[name] : homePage)(...rest.map(encodeURIComponent));
  page.key = location.hash;
  scrollTo(0, 0);
  redraw();
}

addEventListener("hashchange", route);
route();
mount(document.getElementById("app"), () => [
  h(".page", { key: page.key }, page.draw()),
  drawSheet(),
  drawToasts(),
]);

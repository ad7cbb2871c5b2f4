import { h, redraw } from "../dom.js";

const SHOWN_MS = 5000;
const HURRIED_MS = 2000;
const MOST_IN_LINE = 3;
const LETTERS_IN_A_LINE = 36;

// One at a time, since two would reach down over the players' names.
/** @type {string[]} */
let line = [];
let shownAt = 0;
let timer = 0;

function moveOn() {
  clearTimeout(timer);
  if (!line.length) return;
  const left = shownAt + (line.length > 1 ? HURRIED_MS : SHOWN_MS) - Date.now();
  timer = setTimeout(() => {
    [line, shownAt] = [line.slice(1), Date.now()];
    moveOn();
    redraw();
  }, left);
}

/** @param {string} text */
export function toast(text) {
  if (!line.length || line[0] === text) shownAt = Date.now();
  if (!line.includes(text)) line = [...line, text].slice(-MOST_IN_LINE);
  moveOn();
  redraw();
}

/** News of one page means nothing on the next. */
export function clearToasts() {
  line = [];
  moveOn();
}

export const drawToasts = () =>
  h(
    ".toasts",
    { role: "status" },
    line.length > 0 &&
      h("p.toast", { class: { long: line[0].length > LETTERS_IN_A_LINE } }, line[0]),
  );

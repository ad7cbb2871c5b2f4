import { h, redraw } from "../dom.js";

const SHOWN_MS = 5000;
const MOST = 2;

let toasts = [];

export function toast(text) {
  const shown = { text };
  toasts = [...toasts.filter((other) => other.text !== text), shown].slice(-MOST);
  setTimeout(() => {
    toasts = toasts.filter((other) => other !== shown);
    redraw();
  }, SHOWN_MS);
  redraw();
}

/** Wraps a handler so that its failure is told. */
export const telling =
  (action) =>
  async (...args) => {
    try {
      await action(...args);
    } catch (error) {
      toast(error.message);
    }
  };

export const drawToasts = () =>
  h(
    ".toasts",
    { role: "status" },
    toasts.map(({ text }) => h("p.toast", text)),
  );

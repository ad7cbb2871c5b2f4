import { h } from "../dom.js";
import { seatColour } from "./frame.js";

const PIECES = 36;

// Stepping by primes scatters the pieces, and the same way on every redraw.
export const confetti = () =>
  h(
    ".confetti",
    { "aria-hidden": true },
    Array.from({ length: PIECES }, (_, n) =>
      h("i", {
        vars: { ...seatColour(n), x: `${(n * 37) % 100}%`, wait: `${(n * n * 131) % 1409}ms` },
      }),
    ),
  );

// A tap often puts something new under the finger: a sheet, the boxes, the next player's keypad.
// The second half of a double tap must not press that. Quick taps on one button all count.

const WITHIN_MS = 500;
const WITHIN_PX = 24;

export function ignoreStrayDoubleTaps() {
  /** @type {{control: Element, label?: string | null, x: number, y: number, at: number} | null} */
  let last = null;
  let byFinger = false;

  /** @param {MouseEvent} event */
  function onClick(event) {
    const target = /** @type {Element} */ (event.target);
    const control = target.closest("button, a, label, summary, th, dialog");
    const { clientX: x, clientY: y, timeStamp: at } = event;
    const label = control?.getAttribute("aria-label");
    // A mouse counts its own double clicks; not every phone does.
    const strays =
      last &&
      (control !== last.control || label !== last.label) &&
      event.detail > (byFinger ? 0 : 1) &&
      at - last.at < WITHIN_MS &&
      Math.hypot(x - last.x, y - last.y) < WITHIN_PX;
    if (strays) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = control && { control, label, x, y, at };
    }
  }

  addEventListener("pointerdown", (event) => (byFinger = event.pointerType === "touch"), true);
  addEventListener("click", onClick, true);
}

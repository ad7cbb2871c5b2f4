// A phone shows two pages of a kit at a time, and a name that is typed may land on the fifth.

/** @type {WeakMap<HTMLElement, string[]>} */
const lastDrawn = new WeakMap();

/**
 * A hook for a strip of pictures. It slides to the first that has changed, unless one is in view.
 * @param {HTMLElement} strip @param {string[]} pages
 */
export function showChangedPage(strip, pages) {
  const before = lastDrawn.get(strip);
  lastDrawn.set(strip, pages);
  if (!before?.length || before === pages) return;
  const { left, width } = strip.getBoundingClientRect();
  const middles = [...strip.children]
    .filter((_, index) => pages[index] !== before[index])
    .map((page) => page.getBoundingClientRect())
    .map((box) => box.left + box.width / 2 - left);
  if (middles.length && !middles.some((middle) => middle > 0 && middle < width))
    strip.scrollBy({ left: middles[0] - width / 2 });
}

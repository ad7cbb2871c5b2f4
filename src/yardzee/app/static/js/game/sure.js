/**
 * For what the state of play guarantees, such as a turn while its controls are drawn.
 * @template T @param {T | null | undefined} value
 */
export function sure(value) {
  if (value === null || value === undefined) throw new TypeError("A value is missing.");
  return value;
}

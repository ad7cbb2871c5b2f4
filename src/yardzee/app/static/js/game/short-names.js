/**
 * Names cut to so many letters, and still told apart: where two would read the same, each keeps the
 * part in which it differs.
 * @param {string[]} names @param {number} most
 */
export function shortNames(names, most) {
  const spelt = names.map((name) => [...name]);
  return spelt.map((letters) => {
    if (letters.length <= most) return letters.join("");
    /** @param {string[]} other */
    const inCommon = (other) => letters.findIndex((letter, at) => letter !== other[at]);
    const differsAt = Math.max(...spelt.map(inCommon));
    if (differsAt < most - 1)
      return `${letters
        .slice(0, most - 1)
        .join("")
        .trim()}…`;
    const head = Math.floor((most - 1) / 2);
    const from = Math.min(differsAt, letters.length - (most - 1 - head));
    const tail = letters.slice(from, from + most - 1 - head);
    return `${letters.slice(0, head).join("").trim()}…${tail.join("").trim()}`;
  });
}

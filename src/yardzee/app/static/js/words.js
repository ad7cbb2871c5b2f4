/** @param {number} number */
export const figure = (number) => number.toLocaleString("en").replace("-", "−");

/** @param {number} count @param {string} noun */
export const counted = (count, noun, plural = `${noun}s`) =>
  `${figure(count)} ${count === 1 ? noun : plural}`;

/** @param {string[]} items @param {Intl.ListFormatType} type */
export const listed = (items, type = "conjunction") =>
  new Intl.ListFormat("en-GB", { type }).format(items);

/** @param {number} place */
export function ordinal(place) {
  const rule = new Intl.PluralRules("en", { type: "ordinal" }).select(place);
  /** @type {Partial<Record<typeof rule, string>>} */
  const endings = { one: "st", two: "nd", few: "rd" };
  return place + (endings[rule] ?? "th");
}

/** @param {string | number} time */
export const day = (time) => new Date(time).toLocaleDateString([], { dateStyle: "medium" });

/** @param {string | number} time */
export function when(time) {
  const date = new Date(time);
  const today = date.toDateString() === new Date().toDateString();
  return today ? `Today, ${date.toLocaleTimeString([], { timeStyle: "short" })}` : day(time);
}

/** @param {{round: number, rounds?: number | null, last_round?: boolean}} progress */
export function roundOf({ round, rounds, last_round: isLast }) {
  if (isLast) return "Last round!";
  return rounds ? `Round ${Math.min(round, rounds)} of ${rounds}` : `Round ${round}`;
}

/** @param {{name: string, total: number, place: number}[]} players */
export function verdict(players) {
  const winners = players.filter((player) => player.place === 1).map((player) => player.name);
  if (players.length === 1) return `${winners[0]} scored ${figure(players[0].total)}!`;
  return winners.length === 1 ? `${winners[0]} wins!` : `${listed(winners)} tie!`;
}

/**
 * Rounded, but never so that a doubt reads as a certainty.
 * @param {number} share
 */
export function percent(share) {
  if (share > 1e-9 && share < 0.005) return "<1%";
  return share >= 0.995 && share < 1 - 1e-6 ? ">99%" : `${Math.round(share * 100)}%`;
}

/**
 * Shares of one whole, rounded so that they add up to 100%.
 * @param {number[]} shares
 */
export function percents(shares) {
  const whole = shares.map((share) => Math.floor(share * 100 + 1e-6));
  /** @param {number} index */
  const remainder = (index) => shares[index] * 100 - whole[index];
  const missing = 100 - whole.reduce((sum, points) => sum + points, 0);
  const byRemainder = [...shares.keys()].sort((a, b) => remainder(b) - remainder(a));
  for (const index of byRemainder.slice(0, missing)) whole[index]++;
  return whole.map((points, index) => {
    if (points === 0 && shares[index] > 1e-9) return "<1%";
    return points === 100 && shares[index] < 1 - 1e-6 ? ">99%" : `${points}%`;
  });
}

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

export const NUMBERS = ["None", "One", "Two", "Three", "Four", "Five", "Six"];

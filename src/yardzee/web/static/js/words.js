export const figure = (number) => number.toLocaleString("en").replace("-", "−");

export const counted = (count, noun, plural = `${noun}s`) =>
  `${figure(count)} ${count === 1 ? noun : plural}`;

export const listed = (items) => new Intl.ListFormat("en-GB").format(items);

export function ordinal(place) {
  const rule = new Intl.PluralRules("en", { type: "ordinal" }).select(place);
  return place + ({ one: "st", two: "nd", few: "rd" }[rule] ?? "th");
}

export const day = (time) => new Date(time).toLocaleDateString([], { dateStyle: "medium" });

export function when(time) {
  const date = new Date(time);
  const today = date.toDateString() === new Date().toDateString();
  return today ? `Today, ${date.toLocaleTimeString([], { timeStyle: "short" })}` : day(time);
}

export function roundOf({ round, rounds, turn }) {
  if (turn?.last_round) return "Last round!";
  return rounds ? `Round ${Math.min(round, rounds)} of ${rounds}` : `Round ${round}`;
}

export function verdict(players) {
  const winners = players.filter((player) => player.place === 1).map((player) => player.name);
  if (players.length === 1) return `${winners[0]} scored ${figure(players[0].total)}!`;
  return winners.length === 1 ? `${winners[0]} wins!` : `${listed(winners)} tie!`;
}

/** Rounded, but never so that a doubt reads as a certainty. */
export function percent(share) {
  if (share > 1e-9 && share < 0.005) return "<1%";
  return share >= 0.995 && share < 1 - 1e-6 ? ">99%" : `${Math.round(share * 100)}%`;
}

// What this phone remembers. Private browsing may refuse storage; the page then works without it.

// One host can have several pocket editions, each under its own path.
const PREFIX = `yardzee${new URL(".", location.href).pathname}`;

export function recall(name, fallback = null) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name)) ?? fallback;
  } catch {
    return fallback;
  }
}

export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // Nothing to do: the value lives on in memory until the page closes.
  }
}

/** The rest of each remembered name that starts so. */
export function namesAfter(start) {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX + start));
    return names.map((name) => name.slice((PREFIX + start).length));
  } catch {
    return [];
  }
}

/** crypto.randomUUID is missing on a home network's plain HTTP. */
export function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(10));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

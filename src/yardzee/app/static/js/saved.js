// What this phone remembers. Where the browser refuses storage, it lasts until the page closes.

// One host can have several pocket editions, each under its own path.
const PREFIX = `yardzee${new URL(".", location.href).pathname}`;

/** @type {Map<string, string>} */
const unstored = new Map();
/** @type {Map<string, {form: object, stored: string | null}>} */
const forms = new Map();

/**
 * What comes back is taken on trust, to be of the type that the caller declares.
 * @template T @param {string} name @param {T} [fallback] @returns {T}
 */
export function recall(name, fallback = /** @type {T} */ (null)) {
  try {
    const value = JSON.parse(unstored.get(name) || localStorage.getItem(PREFIX + name) || "null");
    return value === null ? fallback : value;
  } catch {
    return fallback;
  }
}

/** @param {string} name @param {unknown} value */
export function remember(name, value) {
  const text = JSON.stringify(value);
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, text);
    unstored.delete(name);
  } catch {
    unstored.set(name, text);
  }
}

/** @param {string} name */
export const survivesReload = (name) => !unstored.has(name);

/**
 * The rest of each remembered name that starts so.
 * @param {string} start
 */
export function namesAfter(start) {
  const names = new Set(unstored.keys());
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX)) names.add(key.slice(PREFIX.length));
  } catch {
    // Then they are all in memory.
  }
  return [...names]
    .filter((name) => name.startsWith(start))
    .map((name) => name.slice(start.length));
}

/**
 * All that a form holds, as one object. From its first change on, a reload brings it back whole.
 * @template {object} T @param {string} name @param {T} blank @returns {T}
 */
export function keptForm(name, blank) {
  const form = { ...blank, ...recall(name, {}) };
  forms.set(name, { form, stored: null });
  return form;
}

/** @param {string} name */
export function forgetForm(name) {
  forms.delete(name);
  remember(name, null);
}

/** For after each drawing, which follows every tap and key. */
export function storeForms() {
  for (const [name, kept] of forms) {
    const text = JSON.stringify(kept.form);
    if (kept.stored !== null && text !== kept.stored) remember(name, kept.form);
    kept.stored = text;
  }
}

/** crypto.randomUUID is missing on a home network's plain HTTP. */
export function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(10));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

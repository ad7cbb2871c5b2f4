import { redraw } from "./dom.js";
import { call } from "./transport.js";

export const ask = (name, about = {}, patienceMs) => call("POST", `ask/${name}`, about, patienceMs);

export const askGame = (id, name, about = {}, patienceMs) =>
  call("POST", `games/${id}/ask/${name}`, about, patienceMs);

/** A promise as something to draw: `value` or `error` is filled in when it settles. */
export function loading(promise) {
  const state = { value: null, error: null };
  state.done = promise
    .then(
      (value) => (state.value = value),
      (error) => (state.error = error),
    )
    .finally(redraw);
  return state;
}

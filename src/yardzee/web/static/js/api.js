import { redraw } from "./dom.js";
import { call } from "./transport.js";

const PATIENCE_MS = 120000;
const ASK_AGAIN_MS = 400;

/** Post, and keep asking while the coach is still solving these rules. */
export async function post(path, about = {}) {
  for (;;) {
    const answer = await call("POST", path, about, PATIENCE_MS);
    if (!answer.solving) return answer;
    await new Promise((wake) => setTimeout(wake, ASK_AGAIN_MS));
  }
}

export const ask = (name, about) => post(`ask/${name}`, about);

export const act = (name, about) => post(`do/${name}`, about);

export const askGame = (id, name, about) => post(`games/${id}/ask/${name}`, about);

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

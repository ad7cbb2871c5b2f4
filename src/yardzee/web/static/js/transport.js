// The page's only way to the games.

import { OutOfReach, Refusal } from "./errors.js";

const ANSWER_WITHIN_MS = 6000;
const SILENCE_MS = 25000;
const RETRY_MS = 1000;

export async function call(method, path, body, patienceMs = ANSWER_WITHIN_MS) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), patienceMs);
  let response, answer;
  try {
    response = await fetch(`api/${path}`, {
      method,
      headers: { "Content-Type": "application/json" },
      body: method === "GET" ? undefined : JSON.stringify(body ?? {}),
      cache: "no-store",
      signal: abort.signal,
    });
    answer = response.status === 204 ? null : await response.json();
  } catch {
    throw new OutOfReach();
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) throw new Refusal(response.status, answer);
  return answer;
}

/**
 * Hear every view of a game until the returned function is called. Phones drop background streams
 * without a word, so the stream closes when the page hides and starts afresh when it shows.
 */
export function watch(id, { onView, onTrouble }) {
  let stream, timer;
  let stopped = false;

  function close() {
    stream?.close();
    clearTimeout(timer);
  }

  function expectWord() {
    clearTimeout(timer);
    timer = setTimeout(lost, SILENCE_MS);
  }

  function open() {
    close();
    if (stopped || document.hidden) return;
    stream = new EventSource(`api/games/${id}/events`);
    stream.onmessage = (event) => {
      expectWord();
      onView(JSON.parse(event.data));
    };
    stream.addEventListener("ping", expectWord);
    stream.onerror = lost;
    expectWord();
  }

  // A stream never says why it failed, so ask.
  async function lost() {
    close();
    const result = await call("GET", `games/${id}`).catch((error) => error);
    if (stopped) return;
    if (result instanceof Error) onTrouble(result);
    else onView(result);
    close();
    if (!(result.status < 429)) timer = setTimeout(open, RETRY_MS);
  }

  const listening = new AbortController();
  document.addEventListener("visibilitychange", open, { signal: listening.signal });
  addEventListener("online", open, { signal: listening.signal });
  addEventListener("offline", lost, { signal: listening.signal });
  open();
  return () => {
    stopped = true;
    listening.abort();
    close();
  };
}

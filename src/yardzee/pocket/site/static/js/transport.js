// The page's only way to the games. In the pocket edition they are in a worker, on this phone.

import { Refusal } from "./errors.js";
import { toast } from "./parts/toast.js";
import { recall, remember } from "./saved.js";

const BOT_PACE_MS = 1300;
const BOT_RETRY_MS = 10000;
const AN_OUTING_MS = 12 * 60 * 60 * 1000;

const worker = new Worker(new URL("pocket/worker.js", import.meta.url), { type: "module" });
const changes = new BroadcastChannel(import.meta.url);
const asked = new Map();
const watchers = new Set();
let count = 0;
let broken = null;

worker.onmessage = ({ data }) => {
  asked.get(data.number)(data);
  asked.delete(data.number);
  for (const id of data.changed ?? []) changes.postMessage(id);
};
worker.onerror = () => {
  broken = {
    status: 503,
    body: { error: "Yardzee could not start. Connect to the internet, and open it again." },
  };
  for (const answer of asked.values()) answer(broken);
};
changes.onmessage = ({ data: id }) => {
  for (const watcher of [...watchers]) if (watcher.id === id) watcher.refresh();
};

function tell(answer) {
  for (const watcher of watchers) {
    if (answer.body.id === watcher.id && "upcoming" in answer.body) watcher.show(answer.body);
    else if (answer.changed?.includes(watcher.id)) watcher.refresh();
  }
}

export async function call(method, path, body = {}) {
  if (path === "me" || path.endsWith("/role")) return { role: "household" };
  // Asked for when there is something to lose, which is when a browser is readiest to grant it.
  if (method === "POST" && /^games(\?|$)/.test(path)) navigator.storage?.persist?.();
  const answer =
    broken ??
    (await new Promise((resolve) => {
      asked.set(++count, resolve);
      worker.postMessage({ number: count, method, path, body: JSON.stringify(body) });
    }));
  tell(answer);
  if (method === "DELETE") remember("last-view", null);
  if (answer.status >= 400) throw new Refusal(answer.status, answer.body);
  return answer.body;
}

/** Hear every view of a game until the returned function is called. Its bots play meanwhile. */
export function watch(id, { onView, onTrouble }) {
  let timer;

  function letBotPlay({ version }, wait) {
    const play = () =>
      call("POST", `games/${id}/bot`, { version }).catch((error) => {
        toast(error.message);
        if (watchers.has(watcher)) letBotPlay({ version }, BOT_RETRY_MS);
      });
    timer = setTimeout(play, wait);
  }

  const watcher = {
    id,
    refresh: () => call("GET", `games/${id}`).catch(onTrouble),
    show(view) {
      remember("last-view", { view: { id, finished: view.finished }, at: Date.now() });
      onView(view);
      clearTimeout(timer);
      const botIsUp = view.players.some((player) => player.bot && player.seat === view.turn?.seat);
      if (botIsUp && !view.bot_waiting) letBotPlay(view, recall("bot-pace", BOT_PACE_MS));
    },
  };
  watchers.add(watcher);
  watcher.refresh();
  document.addEventListener("visibilitychange", watcher.refresh);
  return () => {
    watchers.delete(watcher);
    clearTimeout(timer);
    document.removeEventListener("visibilitychange", watcher.refresh);
  };
}

// Opening the app in the middle of a game goes back to that game.
const last = recall("last-view");
if (!location.hash && last && !last.view.finished && Date.now() - last.at < AN_OUTING_MS) {
  history.replaceState(null, "", `#/game/${last.view.id}`);
}

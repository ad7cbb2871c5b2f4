// The page's only way to the games. In the pocket edition they are in a worker, on this phone.

import { Refusal } from "./errors.js";
import { toast } from "./parts/toast.js";
import { recall, remember } from "./saved.js";
import { say } from "./words.js";

/** @import { Call, Send, Watch } from "./calls.js" */
/** @import { MishapKind, Reply } from "./pocket/messages.js" */
/** @import { HostedView, Problem } from "./shapes.js" */

const BOT_PACE_MS = 1300;
const BOT_RETRY_MS = 10000;
const AN_OUTING_MS = 12 * 60 * 60 * 1000;

/** @type {Record<MishapKind, (detail: string) => string>} */
const MISHAPS = {
  insecure: () => say("The pocket edition needs an address that starts with https://."),
  full: () => say("This phone's storage is full, so that was not saved. Make some room."),
  refused: () => say("That was not saved: The browser refused."),
  unsaved: (detail) => say("That was not saved: {detail}", { detail }),
  noTable: () =>
    say(
      "The coach for these rules is not on this phone yet. Try again with a signal, or use Offline on the home page.",
    ),
  damaged: () => say("The coach's download was damaged. Try again with a signal."),
};

const worker = new Worker(new URL("pocket/worker.js", import.meta.url), { type: "module" });
const changes = new BroadcastChannel(import.meta.url);
/** @type {Map<number, (reply: Reply) => void>} */
const asked = new Map();
/** @type {Set<{id: string, refresh(): unknown, show(view: HostedView): void}>} */
const watchers = new Set();
let count = 0;
/** @type {Reply | null} */
let broken = null;

/** @param {MessageEvent<Reply & {number: number}>} event */
worker.onmessage = ({ data }) => {
  asked.get(data.number)?.(data);
  asked.delete(data.number);
  for (const id of data.changed ?? []) changes.postMessage(id);
};
worker.onerror = () => {
  broken = {
    status: 503,
    body: { error: say("Yardzee could not start. Connect to the internet, and open it again.") },
  };
  for (const answer of asked.values()) answer(broken);
};
changes.onmessage = ({ data: id }) => {
  for (const watcher of [...watchers]) if (watcher.id === id) watcher.refresh();
};

/** @param {Reply} answer */
function problemIn({ body, mishap }) {
  const problem = /** @type {Problem} */ (body);
  return mishap ? { error: MISHAPS[mishap](problem.error) } : problem;
}

/** @param {Reply} answer */
function tell({ body, changed }) {
  for (const watcher of watchers) {
    if ("upcoming" in body && body.id === watcher.id) watcher.show(body);
    else if (changed?.includes(watcher.id)) watcher.refresh();
  }
}

/** @type {Call} */
export const call = send;

/** @type {Send} */
export async function send(method, path, body = {}) {
  if (path === "me" || path.endsWith("/role")) return { role: "household" };
  // Asked for when there is something to lose, which is when a browser is readiest to grant it.
  if (method === "POST" && /^games(\?|$)/.test(path)) navigator.storage?.persist?.();
  /** @type {Reply} */
  const answer =
    broken ??
    (await new Promise((resolve) => {
      asked.set(++count, resolve);
      worker.postMessage({ number: count, method, path, body: JSON.stringify(body) });
    }));
  tell(answer);
  if (method === "DELETE") remember("last-view", null);
  if (answer.status >= 400) throw new Refusal(answer.status, problemIn(answer));
  return answer.body;
}

/**
 * Hear every view of a game until the returned function is called. Its bots play meanwhile.
 * @type {Watch}
 */
export function watch(id, { onView, onTrouble }) {
  let timer = 0;

  /** @param {{version: number}} view @param {number} wait */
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
    /** @param {HostedView} view */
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
/** @type {{view: Pick<HostedView, "id" | "finished">, at: number} | null} */
const last = recall("last-view");
if (!location.hash && last && !last.view.finished && Date.now() - last.at < AN_OUTING_MS) {
  history.replaceState(null, "", `#/game/${last.view.id}`);
}

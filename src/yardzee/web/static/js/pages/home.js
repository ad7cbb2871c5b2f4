import { loading } from "../api.js";
import { h } from "../dom.js";
import { homeItems } from "../edition.js";
import { gamesWithMovesWaiting } from "../game/outbox.js";
import { die } from "../parts/dice.js";
import { menuItem, problem, whenLoaded } from "../parts/frame.js";
import { gameLink } from "../parts/game-link.js";
import { icon } from "../parts/icons.js";
import { call } from "../transport.js";

const SHOWN = 3;

async function load() {
  const { role, games } = await call("GET", "me");
  // The household's games fill in when they come, so that the menu waits for nothing.
  if (role === "household") return { role, latest: loading(call("GET", "games")) };
  return { role, games: await Promise.all(games.map((id) => call("GET", `games/${id}`))) };
}

const list = (title, games) =>
  games.length > 0 && h("section.stack.tight", h("h2", title), games.slice(0, SHOWN).map(gameLink));

const drawHousehold = ({ error }, games) => [
  h("a.button.primary.big", { href: "#/new" }, icon("plus"), "New game"),
  error && problem(error),
  list(
    "Carry on",
    games.filter((game) => !game.finished),
  ),
  h(
    "nav.menu-grid",
    { "aria-label": "More" },
    menuItem("book", "Games", "#/games", "History, paper cards, import"),
    menuItem("chart", "Stats", "#/stats", "The family record book"),
    menuItem("bulb", "Coach", "#/coach", "The best move in a game on paper"),
    homeItems(),
  ),
  list(
    "Last played",
    games.filter((game) => game.finished),
  ),
];

const drawLocked = () =>
  h(
    "section.panel.stack.tight",
    h("h2", "Scan to get in"),
    h(
      "p",
      "Point this phone's camera at the QR code on the computer that runs Yardzee, or ask a player to tap Invite.",
    ),
  );

export function homePage() {
  const home = loading(load());
  return {
    draw: () => [
      h(
        "header.hero",
        h(".hero-dice", [5, 3, 6, 1, 4].map(die)),
        h("h1", "Yardzee"),
        h("p", "You throw. We do the sums."),
      ),
      h(
        "main.narrow.stack",
        gamesWithMovesWaiting().map((id) =>
          h("a.button.sunny", { href: `#/game/${id}` }, "Turns are waiting here. Tap to send them"),
        ),
        whenLoaded(home, ({ role, games, latest }) =>
          role === "household"
            ? drawHousehold(latest, latest.value?.games ?? [])
            : games.length
              ? list("Your table", games)
              : drawLocked(),
        ),
      ),
    ],
  };
}

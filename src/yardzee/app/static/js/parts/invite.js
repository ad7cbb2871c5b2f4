// QR codes that let other devices in.

import { loading } from "../api.js";
import { h } from "../dom.js";
import { call } from "../transport.js";
import { segmented } from "./fields.js";
import { whenLoaded } from "./frame.js";
import { confirmSheet, openSheet } from "./sheet.js";

/** @import { HouseholdLink, Invite, Link } from "../shapes.js" */

/** @param {Link} link @param {string} text */
const code = ({ url, qr }, text, typed = false) =>
  h(
    "figure.qr",
    h("img", { src: qr, alt: "QR code", width: 240, height: 240 }),
    h("figcaption", h("p", text), h("p.link", { class: { typed } }, url)),
  );

/** @param {Invite | HouseholdLink} connections */
const troubles = ({ phones, help }) =>
  h(
    "details.fold",
    { open: phones === 0 },
    h("summary", phones ? "A phone won't connect?" : "No phone has connected yet"),
    h(
      "ul.bullets",
      help.map((line) => h("li", line)),
    ),
  );

/** @param {string} id */
export function showInvite(id) {
  const links = loading(() => call("GET", `games/${id}/invite`));
  const kinds = [
    { value: "guest", label: "To keep score" },
    { value: "watch", label: "To watch" },
  ];
  let kind = "guest";
  openSheet("Invite", () =>
    whenLoaded(links, (invite) => [
      segmented("Link", kinds, kind, (chosen) => (kind = chosen)),
      kind === "guest"
        ? code(invite.guest, "Scan to join this game, and the next ones at this table.")
        : code(invite.watch, "On a TV or tablet, scan this or type:", true),
      troubles(invite),
    ]),
  );
}

export function showHouseholdKey(request = () => call("GET", "household")) {
  const key = loading(request);
  const renew = () =>
    confirmSheet(
      "Renew the key?",
      "Every other phone, and every guest and watch link, is locked out until it scans a new code.",
      "Renew",
      () => showHouseholdKey(() => call("POST", "household/renew")),
    );
  openSheet("Add a family phone", () =>
    whenLoaded(key, (household) => [
      code(household, "This opens every game. For visitors, use Invite inside a game."),
      troubles(household),
      household.renewable && h("button", { onclick: renew }, "Renew the key"),
    ]),
  );
}

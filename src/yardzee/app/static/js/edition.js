// What sets this edition's pages apart. The pocket edition has its own copy of this file.

import { menuItem } from "./parts/frame.js";
import { showHouseholdKey } from "./parts/invite.js";

export const hasServer = true;

export const homeItems = () => [
  menuItem("print", "Make a set", "#/make", "Stencil, labels, scorecards and rules"),
  menuItem("key", "Add a family phone", () => showHouseholdKey(), "Show the QR code"),
];

// What the page and its worker say to each other. A reply carries its request's `number`.

import type { HostedView, Problem, Questions } from "../shapes.js";

export type Request = { number: number; method: string; path: string; body: string };
export type Reply = {
  status: number;
  body: HostedView | Problem | Questions[keyof Questions]["answer"];
  changed?: string[];
  wanted?: string | null;
};

// What the page and its worker say to each other. A reply carries its request's `number`.

import type { HostedView, Problem, Questions } from "../shapes.js";

export type MishapKind = "insecure" | "full" | "refused" | "unsaved" | "noTable" | "damaged";

export type Request = { number: number; method: string; path: string; body: string };
export type Reply = {
  status: number;
  body: HostedView | Problem | Questions[keyof Questions]["answer"];
  /** The page words it. The body's `error` is then only the browser's detail, if there is any. */
  mishap?: MishapKind;
  changed?: string[];
  wanted?: string | null;
};

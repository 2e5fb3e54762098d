// Effects and queries that end together.

import { effect } from "@preact/signals";
import { query } from "./query";

export interface Scope {
  effect: (run: Parameters<typeof effect>[0]) => void;
  query: typeof query;
}

export function createScope(): [scope: Scope, close: () => void] {
  const endings: (() => void)[] = [];
  const scope: Scope = {
    effect: (run) => endings.push(effect(run)),
    query: (worker, job, question) => {
      const made = query(worker, job, question);
      endings.push(made.close);
      return made;
    },
  };
  const close = (): void => {
    for (const end of endings.splice(0)) end();
  };
  return [scope, close];
}

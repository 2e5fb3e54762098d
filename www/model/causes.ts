import type { Cause } from "#wasm";

/** Why the engine gave up, to follow a colon. */
export const CAUSES: Record<Cause, string> = {
  "time-limit": "the time ran out",
  memory: "it would need too much memory",
  "too-slow": "it would take over a day",
  "too-large": "the board has over a million squares",
  "failed-check": "the answer failed its check, which is a fault in this program",
};

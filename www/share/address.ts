// Keeps the address bar and the state in step.

import { batch, effect } from "@preact/signals";
import { mode } from "../app/stage";
import { attempt, isEngineReady, replace, state } from "../app/state";
import { quoted } from "../app/words";
import { MODES } from "../modes";
import { fragmentNow, stateOf } from "./link";

/** Safari allows a hundred changes of address in thirty seconds. */
const PAUSE_MS = 320;
/** Changing the address makes work for the browser, which can wait until the picture is up. */
const AFTER_PAINTING_MS = 50;

/** A link that was refused stays in the address bar, to be mended, until the user moves on. */
let refusedAt: unknown;
let timer: ReturnType<typeof setTimeout> | undefined;
let lastWritten = -Infinity;

function readAddress(): void {
  batch(() => {
    const isRead = attempt(() => {
      const next = stateOf(location.hash);
      const isKnown = MODES.some(({ id }) => id === next.mode);
      replace(isKnown ? next : { ...next, mode: MODES[0].id });
      if (!isKnown)
        throw new Error(
          `There is no ${quoted(next.mode)} mode, so this is the board in Tour mode.`,
        );
    });
    if (!isRead) refusedAt = state.peek();
    isEngineReady.value = true;
  });
}

/** Brings the address up to date, and returns it; nothing while an answer is about to arrive. */
export function writeAddress(): string | undefined {
  const fragment = fragmentNow();
  if (fragment === undefined) return undefined;
  if (location.hash !== `#${fragment}`) history.replaceState(null, "", `#${fragment}`);
  return location.href;
}

function writeSoon(): void {
  if (timer !== undefined) return;
  const wait = Math.max(AFTER_PAINTING_MS, lastWritten + PAUSE_MS - performance.now());
  timer = setTimeout(() => {
    timer = undefined;
    if (refusedAt !== state.peek() && writeAddress()) lastWritten = performance.now();
  }, wait);
}

export function followAddress(): void {
  readAddress();
  addEventListener("hashchange", readAddress);
  effect(() => {
    if (state.value && mode.value.link.value) writeSoon();
  });
}

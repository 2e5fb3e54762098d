// Keeps the address bar and the state in step.

import { batch, effect } from "@preact/signals";
import { encodeLink } from "#wasm";
import { workers } from "../engine/workers";
import { quoted } from "../model/phrases";
import { MODES } from "../shell/modes";
import { mode } from "../stage/stage";
import { linkNow, stateOf } from "../state/link";
import { arrivals, attempt, isEngineReady, replace, state } from "../state/state";

/** Safari allows a hundred changes of address in thirty seconds. */
const PAUSE_MS = 320;
/** Changing the address makes work for the browser, which can wait until the picture is up. */
const AFTER_PAINTING_MS = 50;
/** The link to a larger board is a worker's job. */
const MOST_SQUARES_SPELT_HERE = 10_000;

/** A link that was refused stays in the address bar, to be mended, until the user moves on. */
let refusedAt: unknown;
let timer: ReturnType<typeof setTimeout> | undefined;
let cancelSpelling = (): void => {};
let lastWritten = -Infinity;
/** The place that the address stands for. Within one place, the address is rewritten. */
let place: string | undefined;
/** The fragment last read or written. Any other is a new link, whose event is still on its way. */
let knownHash = "";

/** Back goes through the tabs, lessons, examples and imports, and not through each click or size. */
function placeNow(): string {
  const { mode: id, lesson } = state.peek();
  return `${lesson ?? id} ${arrivals.peek()}`;
}

function readAddress(): void {
  knownHash = location.hash;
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
  place = undefined;
}

function show(fragment: string): void {
  if (location.hash !== knownHash) return;
  const isNewPlace = place !== undefined && place !== placeNow();
  if (location.hash !== `#${fragment}`)
    history[isNewPlace ? "pushState" : "replaceState"](null, "", `#${fragment}`);
  knownHash = location.hash;
  place = placeNow();
  lastWritten = performance.now();
}

/** Brings the address up to date, and returns it; nothing while an answer is about to arrive. */
export function writeAddress(): string | undefined {
  const link = linkNow();
  if (!link) return undefined;
  show(encodeLink(link));
  return location.href;
}

function writeSoon(): void {
  cancelSpelling();
  if (timer !== undefined) return;
  const wait = Math.max(AFTER_PAINTING_MS, lastWritten + PAUSE_MS - performance.now());
  timer = setTimeout(() => {
    timer = undefined;
    const link = refusedAt !== state.peek() && linkNow();
    if (!link) return;
    const { rows, cols } = state.peek().board;
    if (rows * cols <= MOST_SQUARES_SPELT_HERE) writeAddress();
    else
      cancelSpelling = workers.solver.call("encodeLink", [link], { done: show, failed: () => {} });
  }, wait);
}

export function followAddress(): void {
  readAddress();
  addEventListener("hashchange", readAddress);
  effect(() => {
    if (state.value && mode.value.link.value) writeSoon();
  });
}

// The verse in the state, the tour that reads it, and what that reading is.

import { computed, signal } from "@preact/signals";
import type { PackedBoard, Route, Square } from "#wasm";
import { type Poem, type Recital, recite } from "#whole";
import { query, resultOf } from "../../engine/query";
import { stableComputed } from "../../engine/stable";
import { workers } from "../../engine/workers";
import { recordsOf } from "../../model/historicTours";
import { mustClose, state } from "../../state/state";

type PlacedPoem = Poem & { board: PackedBoard };

const texts = stableComputed((): PlacedPoem => {
  const { board, verse, reading, writing } = state.value;
  return { board, verse, reading, writing };
});

function recitalOf(poem: Poem): Recital | string {
  try {
    return recite(poem);
  } catch (error) {
    return (error as Error).message;
  }
}

const isOpen = computed(() => state.value.mode === "verse");
const isSeeking = computed(() => {
  if (!isOpen.value || state.value.given || texts.value.reading === undefined) return false;
  const laid = recitalOf(texts.value);
  return typeof laid !== "string" && !laid.misfit;
});

/** Two whole verses choose their own tour. */
export const seeking = query(workers.whole, "nearestFit", () =>
  isSeeking.value ? [texts.value] : undefined,
);

export const finding = query(workers.solver, "find", () => {
  const { board, start, end, seed, names, given } = state.value;
  return isOpen.value && !isSeeking.value
    ? [board, { closed: mustClose.value, start, end, seed, names }, given]
    : undefined;
});

export const inquiry = computed(() => seeking.inquiry.value ?? finding.inquiry.value);
export const route = computed(() => resultOf<{ route?: Route }>(inquiry.value)?.route);

export const poem = stableComputed(
  (): PlacedPoem => ({ ...texts.value, script: state.value.script, path: route.value?.trail.path }),
);

/** The recital, or why the text cannot be read. */
export const outcome = computed(() => (isOpen.value ? recitalOf(poem.value) : ""));
export const recital = computed(() =>
  typeof outcome.value === "string" ? undefined : outcome.value,
);

/** How many steps the horse has made. */
export const stepsShown = computed(() => Math.max(1, state.value.step ?? Infinity));

/** The poet whose verse and path are on the board, if one's are. */
export const record = computed(() => {
  const { board, verse, path } = poem.value;
  const isTheirs = ({
    id,
    verse: theirs,
    mnemonic,
  }: {
    id: string;
    verse?: string;
    mnemonic?: string;
  }): boolean => (verse === undefined ? id === "somesvara" : [theirs, mnemonic].includes(verse));
  return recordsOf(board, path).find(isTheirs);
});

/** The square that is being typed on. */
export const chosen = signal<Square>();

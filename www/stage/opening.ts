// Modes that are fetched, with the whole engine, when they are first opened.

import { computed, signal } from "@preact/signals";
import { lazy } from "../engine/lazy";
import { state } from "../state/state";
import { TryAgain } from "../widgets/Lazy";
import type { Mode } from "./mode";

/** The bare board, and a sentence. */
function standIn(sentence: string): Mode {
  return {
    exhibit: computed(() => ({ board: state.value.board, marks: [] })),
    sentence: signal(sentence),
    link: computed(() => ({ ...state.value.given })),
    pick: () => {},
    hasPlayer: false,
  };
}

export const LOADING = standIn("Loading…");

export function later(fetchMode: () => Promise<{ mode: Mode }>): () => Mode {
  const code = lazy(fetchMode);
  const mode = computed(() => {
    const now = code();
    return now instanceof Error
      ? { ...standIn(now.message), Offers: TryAgain }
      : (now?.mode ?? LOADING);
  });
  return () => mode.value;
}

// A part of the mode that stays out of the first load.

import { computed, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { TourContext } from "./own";

export interface LazyPart<T> {
  /** Once opened, it stays until the mode is closed. */
  part: ReadonlySignal<T | undefined>;
  failure: ReadonlySignal<Error | undefined>;
}

/** `fetchIfWanted` gives what `lazy` gives, or nothing while the part is not wanted. */
export function lazyPart<Code, T>(
  context: TourContext,
  fetchIfWanted: () => Code | Error | undefined,
  open: (code: Code) => T,
): LazyPart<T> {
  const [code, part] = [computed(fetchIfWanted), signal<T>()];
  context.effect(() => {
    const now = code.value;
    if (now && !(now instanceof Error) && !part.peek()) part.value = untracked(() => open(now));
  });
  return { part, failure: computed(() => (code.value instanceof Error ? code.value : undefined)) };
}

// Derived values that change only when their content does.

import { computed, type ReadonlySignal } from "@preact/signals";
import { isSame } from "../model/equality";

/** A computed signal that keeps its last value while the new one is the same. */
export function stableComputed<T>(compute: (last: T | undefined) => T): ReadonlySignal<T> {
  let last: T | undefined;
  return computed(() => {
    const next = compute(last);
    if (!isSame(last, next)) last = next;
    return last as T;
  });
}

// What the parts of an open Tour mode share.

import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { PackedBoard, PathOptions, Problem } from "#wasm";
import { resultOf } from "../../engine/query";
import type { Exhibit } from "../../stage/mode";
import { type Finding, openFinding } from "./finding";
import type { TourContext } from "./own";
import { openWatching, type Watching } from "./watching";

/** A drawn shape of up to this many squares is counted unasked, if that takes only a moment. */
const MOST_SQUARES_TO_COUNT_UNASKED = 150;

export interface Tour extends Finding {
  context: TourContext;
  watching: Watching;
  isDrawnShape: ReadonlySignal<boolean>;
  /** A path from a link or from Import that is no tour. */
  faulty: ReadonlySignal<{ board: PackedBoard; path: Uint32Array; problem: Problem } | undefined>;
  /** What "How many?" was pressed for, until that count ends. No link or tab begins a long count. */
  pressedFor: Signal<[PackedBoard, PathOptions] | undefined>;
}

export function openTour(context: TourContext): Tour {
  const finding = openFinding(context);
  const watching = openWatching(context, finding);
  const { shown } = finding.search;
  return {
    ...finding,
    context,
    watching,
    exhibit: computed(
      (): Exhibit | undefined => (finding.isWatching.value ? watching : finding).exhibit.value,
    ),
    isDrawnShape: computed(() => {
      const found = resultOf(shown.value);
      return (
        shown.value?.args[0].holes.length !== 0 &&
        found?.route !== undefined &&
        !found.problem &&
        found.counts[0] <= MOST_SQUARES_TO_COUNT_UNASKED
      );
    }),
    faulty: computed(() => {
      const { problem, route } = resultOf(shown.value) ?? {};
      const path = route?.trail.path;
      return shown.value && problem && path && { board: shown.value.args[0], path, problem };
    }),
    pressedFor: signal(),
  };
}

// What "How many?" asks the engine.

import { computed, effect, signal } from "@preact/signals";
import type { PackedBoard, PathOptions } from "#wasm";
import { query, resultOf } from "../../../engine/query";
import { stableComputed } from "../../../engine/stable";
import { workers } from "../../../engine/workers";
import { isSame } from "../../../model/equality";
import { change, chosenView, mustClose, state } from "../../../state/state";
import { isDrawnShape, pressedAt } from "../details";

/** The longest counts that begin by themselves: under the brush, and while the counts are open. */
const SECONDS = { unasked: 0.4, open: 2, pressed: Infinity };

const subject = stableComputed((): [PackedBoard, PathOptions] => {
  const { board, start, end } = state.value;
  return [board, { closed: mustClose.value, start, end }];
});

const isPressed = computed(() => {
  const { board, closed, start, end, symmetry } = pressedAt.value ?? {};
  return isSame(subject.value, [board, { closed: closed || symmetry !== undefined, start, end }]);
});

/** Pressing again after Stop must ask again, so for a moment there is no question. */
const isPaused = signal(false);

export const reckoning = query(workers.count, "countTours", () => {
  const { mode, count } = state.value;
  if (mode !== "tour" || isPaused.value || !(count || isDrawnShape.value)) return undefined;
  const patience = count ? (isPressed.value ? "pressed" : "open") : "unasked";
  return [...subject.value, SECONDS[patience], count === true];
});

effect(() => {
  const status = pressedAt.value && reckoning.inquiry.peek()?.status;
  if (status !== "stopped" && status !== "failed") return;
  isPaused.value = true;
  queueMicrotask(() => {
    isPaused.value = false;
  });
});

// Coming back to a board does not begin its long count again.
effect(() => {
  if (!isPressed.value) pressedAt.value = undefined;
});

export const reckonings = computed(
  () => resultOf(reckoning.inquiry.value) ?? reckoning.inquiry.value?.draft,
);

export function closeCounts(): void {
  change({ count: undefined });
  chosenView.value = "board";
}

// Which question of Journeys mode the state asks.

import { computed, type ReadonlySignal } from "@preact/signals";
import type { LinkState, Offset, Square } from "#wasm";
import { stableComputed } from "../../engine/stable";
import { cellOf, leaperOf } from "../../model/cells";
import type { Aside, Exhibit } from "../../stage/mode";
import { type State, state } from "../../state/state";

/** One of the mode's questions, and how its answer is shown. */
export interface Topic {
  exhibit: ReadonlySignal<Exhibit | undefined>;
  sentence: ReadonlySignal<string>;
  /** It takes the graph's place. */
  aside?: Aside;
  link?: ReadonlySignal<Partial<LinkState> | undefined>;
}

export const leaper = stableComputed(() => leaperOf(state.value.board));

/** The bottom left square, or the first after it that is not a hole. */
export function firstSquare({ board }: State): Square {
  const holes = new Set(board.holes);
  for (let row = board.rows - 1; ; row--) {
    for (let col = 0; col < board.cols; col++)
      if (!holes.has(cellOf(board, [row, col]))) return [row, col];
  }
}

/** A fitted journey slides as the board shrinks, for as long as both its ends stay on it. */
function fittedEnds({ board }: State, from: Offset, to: Offset): Square[] {
  const [row, col] = [board.rows, board.cols].map((side, axis) => {
    const [least, most] = [Math.max(0, -to[axis]), side - 1 - Math.max(0, to[axis])];
    return least > most ? Number.NaN : Math.max(least, Math.min(most, from[axis]));
  });
  return Number.isNaN(row + col)
    ? []
    : [
        [row, col],
        [row + to[0], col + to[1]],
      ];
}

/** The start, and then each target. Empty if the board is too small for a fitted journey. */
export const stops = stableComputed((): Square[] => {
  const { start, end, targets, fit, to } = state.value;
  if (fit && to) return fittedEnds(state.value, fit, to);
  return [start ?? firstSquare(state.value), ...(targets ?? (end ? [end] : []))];
});

export const topicName = computed(() => {
  const { mode, exhibit, to, fit } = state.value;
  if (mode !== "journeys") return undefined;
  return exhibit ?? (to && !fit ? "endless" : stops.value.length > 2 ? "collecting" : "routes");
});

/** The target on the endless board. */
export const destination = stableComputed((): Offset => state.value.to ?? [0, 0]);

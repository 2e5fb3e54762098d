// What Graph mode asks the engine.

import { computed } from "@preact/signals";
import type { PackedBoard } from "#wasm";
import { query } from "../../engine/query";
import { workers } from "../../engine/workers";
import { leaperOf } from "../../model/cells";
import { state } from "../../state/state";

const LEAST_PLOTTED = 3;
const SIDES_PLOTTED = 24;
/** The plots move on by so many sides at a time, so that the mark travels and they stay still. */
const STRIDE = 18;
/** Any other leaper's diameter needs a search. */
const MOST_PLOTTED = { knight: 500, other: 100 };

const asked = (): [PackedBoard] | undefined =>
  state.value.mode === "graph" ? [state.value.board] : undefined;

export const census = query(workers.whole, "graphFacts", asked);
export const geodesic = query(workers.whole, "geodesic", asked);

/** The n that the plots mark. */
export const side = computed(() => Math.max(state.value.board.rows, state.value.board.cols));

export const growth = query(workers.whole, "squareBoardFacts", () => {
  if (!asked()) return undefined;
  const leaper = leaperOf(state.value.board);
  const most = MOST_PLOTTED[leaper[0] * leaper[1] === 2 ? "knight" : "other"];
  const strides = side.value > most ? 0 : Math.max(0, Math.floor((side.value - 6) / STRIDE));
  const first = LEAST_PLOTTED + STRIDE * strides;
  return [leaper, first, first + SIDES_PLOTTED - 1];
});

/** A tour that was brought in lies on the graph too. */
export const brought = query(workers.solver, "find", () => {
  const { board, given } = state.value;
  return asked() && given ? [board, {}, given] : undefined;
});

// Graph mode's own state, and what it asks the engine.

import { computed, type ReadonlySignal } from "@preact/signals";
import type { PackedBoard, PathOrRecipe } from "#wasm";
import type { Query } from "../../engine/query";
import { leaperOf } from "../../model/cells";
import type { Link } from "../../model/link";
import type { Context, Settings } from "../../stage/mode";

const LEAST_PLOTTED = 3;
const SIDES_PLOTTED = 24;
/** The plots move on by so many sides at a time, so that the mark travels and they stay still. */
const STRIDE = 18;
/** Any other leaper's diameter needs a search. */
const MOST_PLOTTED = { knight: 500, other: 100 };

interface Own extends Pick<Link, "springs" | "dimensions" | "turn" | "beside"> {
  hidesTour?: boolean;
}

export type GraphContext = Context<Own>;

export const settings: Settings<Own> = { linked: ["springs", "dimensions", "turn", "beside"] };

export interface Study {
  context: GraphContext;
  facts: Query<"graphSummary">;
  geodesic: Query<"geodesic">;
  growth: Query<"squareBoardFacts">;
  /** The n that the plots mark. They are of full square boards, so no other board has one. */
  side: ReadonlySignal<number | undefined>;
  /** A tour that was brought in lies on the graph too, unless it is hidden. */
  trail: ReadonlySignal<PathOrRecipe | undefined>;
  tracing: Query<"find">;
}

export function openStudy(context: GraphContext): Study {
  const {
    state,
    own,
    query,
    engine: { workers },
  } = context;
  const board = computed(() => state.value.board);
  const asked = (): [PackedBoard] => [board.value];
  const trail = computed(() => {
    const { tour } = state.value;
    return tour?.isBrought && !own.value.hidesTour ? tour.trail : undefined;
  });
  return {
    context,
    facts: query(workers.whole, "graphSummary", asked),
    geodesic: query(workers.whole, "geodesic", asked),
    growth: query(workers.whole, "squareBoardFacts", () => {
      const [leaper, side] = [leaperOf(board.value), Math.max(board.value.rows, board.value.cols)];
      const most = MOST_PLOTTED[leaper[0] * leaper[1] === 2 ? "knight" : "other"];
      const strides = side > most ? 0 : Math.max(0, Math.floor((side - 6) / STRIDE));
      const first = LEAST_PLOTTED + STRIDE * strides;
      return [leaper, first, first + SIDES_PLOTTED - 1];
    }),
    side: computed(() => {
      const { rows, cols, holes } = board.value;
      return rows === cols && holes.length === 0 ? rows : undefined;
    }),
    trail,
    tracing: query(workers.solver, "find", () => trail.value && [board.value, {}, trail.value]),
  };
}

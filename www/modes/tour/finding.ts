// The tour question in the state, and its answer: a tour, or a reason and the longest path.

import { computed } from "@preact/signals";
import type { PackedBoard, TourOptions } from "#wasm";
import type { Mark } from "../../draw/scene";
import { query, resultOf } from "../../engine/query";
import { stableComputed } from "../../engine/stable";
import { workers } from "../../engine/workers";
import { endMarks } from "../../stage/ends";
import type { Exhibit } from "../../stage/mode";
import { isEngineReady, mustClose, state } from "../../state/state";

/** On a larger board, a path would only hide the reason. */
const MOST_SQUARES_FOR_LONGEST = 10_000;

/** A longer path, drawn as boldly as a tour, would hide the reason under it. */
const LONGEST_BOLD_PATH = 24;

// biome-ignore format: a table
const TINT_NAMES: Record<string, Exhibit["tintNames"]> = {
  colour: [[8, "dark"], [9, "light"]],
  theorem: [[8, "outer, dark"], [9, "outer, light"]],
  cut: [[0, "a piece"], [1, "another, and so on"]],
  disconnected: [[0, "a piece"], [1, "another, and so on"]],
  matching: [[0, "their neighbours"]],
};

export const question = stableComputed((): [PackedBoard, TourOptions] | undefined => {
  const { mode, board, start, end, seed, symmetry, method, moveOrder, names } = state.value;
  if (!isEngineReady.value || mode !== "tour") return undefined;
  const how = method && method !== "auto" ? { method, moveOrder } : { seed, symmetry };
  return [board, { closed: mustClose.value, start, end, names, ...how }];
});

export const isWatching = computed(() => question.value?.[1].method !== undefined);

export const search = query(workers.solver, "find", () =>
  question.value && !isWatching.value ? [...question.value, state.value.given] : undefined,
);

const longestSearch = query(workers.solver, "findLongest", () => {
  const inquiry = search.shown.value;
  if (!inquiry || !resultOf(inquiry)?.reason) return undefined;
  const [board, { closed, start, end, symmetry }] = inquiry.args;
  const isWorthIt = !symmetry && board.rows * board.cols <= MOST_SQUARES_FOR_LONGEST;
  return isWorthIt ? [board, { closed, start, end }] : undefined;
});

export const longest = computed(() => resultOf(longestSearch.inquiry.value));

export const foundExhibit = computed((): Exhibit | undefined => {
  const inquiry = search.shown.value;
  if (!inquiry) return undefined;
  const [board, options] = inquiry.args;
  const { reason, tints, route = longest.value?.route } = resultOf(inquiry) ?? {};
  const marks: Mark[] = [
    // A theorem's words are about its tints, and not about the cut that proves it.
    { kind: "fault", squares: (reason?.kind !== "theorem" && reason?.squares) || [] },
    ...endMarks(options, route !== undefined),
  ];
  if (reason?.moves) marks.unshift({ kind: "forced", moves: reason.moves });
  const isThread =
    reason && (reason.moves !== undefined || (route?.length ?? 0) > LONGEST_BOLD_PATH);
  return {
    board,
    route,
    isThread,
    marks,
    tints,
    tintNames: tints && TINT_NAMES[reason?.kind ?? ""],
  };
});

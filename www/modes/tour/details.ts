// The parts of Tour mode that are fetched when they are first wanted: counts, the mending of a
// faulty path, and the views that can stand in the graph's place.

import { computed, signal } from "@preact/signals";
import { resultOf } from "../../engine/query";
import { change, chosenView, state } from "../../state/state";
import { search } from "./finding";

/** A drawn shape of up to this many squares is counted unasked, if that takes only a moment. */
const MOST_SQUARES_TO_COUNT_UNASKED = 150;

export const isDrawnShape = computed(() => {
  const [inquiry, found] = [search.shown.value, resultOf(search.shown.value)];
  const hasHoles = inquiry !== undefined && inquiry.args[0].holes.length > 0;
  return (
    hasHoles &&
    found?.route !== undefined &&
    !found.problem &&
    found.counts[0] <= MOST_SQUARES_TO_COUNT_UNASKED
  );
});

/** The state when "How many?" was last pressed. A long count begins only then, never from a link. */
export const pressedAt = signal<typeof state.value>();

export function askHowMany(): void {
  change({ count: true, beside: undefined });
  pressedAt.value = state.peek();
  chosenView.value = "aside";
}

/** A path from a link or from Import that is no tour. */
export const faulty = computed(() => {
  const inquiry = search.shown.value;
  const { problem, route } = resultOf(inquiry) ?? {};
  return (
    inquiry &&
    problem &&
    route?.trail.path && { board: inquiry.args[0], path: route.trail.path, problem }
  );
});

export const isDepthWanted = computed(() =>
  Boolean(state.value.count || state.value.beside || isDrawnShape.value || faulty.value),
);

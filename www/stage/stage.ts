// The stage: what the present mode puts on the two views, and what is worked out from that.

import { computed } from "@preact/signals";
import type { Square } from "#wasm";
import type { Scene } from "../draw/scene";
import { query, resultOf } from "../engine/query";
import { stableComputed } from "../engine/stable";
import { workers } from "../engine/workers";
import { squareOf } from "../model/cells";
import { MODES } from "../shell/modes";
import { state } from "../state/state";

export const modeEntry = computed(
  () => MODES.find(({ id }) => id === state.value.mode) ?? MODES[0],
);
export const mode = computed(() => modeEntry.value.open());
/** The tab that is on: during a lesson, that is Learn, whichever mode the lesson has set. */
export const tab = computed(() => (state.value.lesson ? "learn" : modeEntry.value.id));
/** A challenge keeps the other modes away: they would show the answer. */
export const modesOnOffer = stableComputed(() => {
  const isChallenge = state.value.challenge && tab.value === "play";
  return MODES.filter(({ id, isUnlisted }) => id === tab.value || !(isChallenge || isUnlisted));
});
export const exhibit = computed(() => mode.value.exhibit.value);

/** The steps that the player runs over: the route's squares, unless the mode has steps of its own. */
export const stepCount = computed(() => exhibit.value?.steps ?? exhibit.value?.route?.length ?? 0);
export const step = computed(() =>
  Math.min(stepCount.value, Math.max(1, state.value.step ?? stepCount.value)),
);

/** How many of the route's squares are shown. */
const shown = computed(() =>
  exhibit.value?.steps === undefined ? step.value : (exhibit.value.route?.length ?? 0),
);

const located = query(workers.solver, "squareAt", () => {
  const route = exhibit.value?.route;
  const recipe = route?.trail.recipe;
  return recipe && shown.value < route.length ? [recipe, shown.value - 1] : undefined;
});

/** The last square shown. */
export const knight = stableComputed<Square | undefined>((last) => {
  const { route, board } = exhibit.value ?? {};
  if (!route || !board) return undefined;
  if (shown.value === route.length) return route.last;
  const cell = route.trail.path?.[shown.value - 1];
  if (cell !== undefined) return squareOf(board, cell);
  return resultOf(located.inquiry.value) ?? last;
});

export const scene = stableComputed<Scene | undefined>(() => {
  if (!exhibit.value) return undefined;
  const {
    route,
    isThread,
    countsMoves,
    tintNames: _names,
    steps: _steps,
    overlay,
    ...rest
  } = exhibit.value;
  // The trail stays behind: a painter needs only the part of it that is in view.
  const shownRoute = route && {
    overview: route.overview,
    first: route.first,
    closes: route.closed && shown.value === route.length ? route.last : undefined,
    shown: shown.value,
    knight: knight.value,
    isThread,
    countsMoves,
    isLettered: overlay !== undefined,
  };
  return { ...rest, route: shownRoute, names: state.value.names };
});

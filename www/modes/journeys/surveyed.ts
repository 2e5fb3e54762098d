// A survey on the stage, of a board or of a window on the endless one. With no target the player
// spreads the wave, and with one it goes through the routes.

import { computed, type ReadonlySignal } from "@preact/signals";
import type { PackedBoard, Square } from "#wasm";
import type { DistanceMap, RouteBundle } from "#whole";
import type { Mark } from "../../draw/scene";
import { resultOf } from "../../engine/query";
import { briefly } from "../../model/bigCounts";
import { counted, figure } from "../../model/phrases";
import type { Context, Exhibit } from "../../stage/mode";

/** The player's bar goes through no more routes than this. */
const MOST_ROUTES_IN_TURN = 1_000_000_000_000;

export interface Surveyed {
  board: PackedBoard;
  from: Square;
  to?: Square;
  survey?: DistanceMap;
}

const stepWithin = (steps: number, step = Infinity): number => Math.min(steps, Math.max(1, step));
const routesInTurn = ({ count }: RouteBundle): number =>
  Math.min(Number(count), MOST_ROUTES_IN_TURN);
const routeNumber = (bundle: RouteBundle, step = 1): number =>
  stepWithin(routesInTurn(bundle), step);

export function surveyExhibit(
  { state, query, engine: { workers } }: Context,
  surveyed: ReadonlySignal<Surveyed | undefined>,
): ReadonlySignal<Exhibit | undefined> {
  const step = computed(() => state.value.step);
  const chosen = query(workers.whole, "nthRoute", () => {
    const { board, from, to, survey } = surveyed.value ?? {};
    return (
      board &&
      from &&
      to &&
      survey?.bundle && [board, from, to, routeNumber(survey.bundle, step.value) - 1]
    );
  });
  return computed(() => {
    if (!surveyed.value) return undefined;
    const { board, from, to, survey } = surveyed.value;
    const marks: Mark[] = [
      { kind: "start", squares: [from] },
      { kind: "end", squares: to ? [to] : [] },
    ];
    if (!survey) return { board, marks, opensAtFirst: to !== undefined };
    const { distances, farthest, bundle } = survey;
    const heat = { distances, farthest, shown: to ? farthest : stepWithin(farthest, step.value) };
    if (!bundle) return { board, marks, heat, steps: to ? 0 : farthest };
    const inquiry = chosen.shown.value;
    const isOwn =
      inquiry?.args[0] === board &&
      inquiry.args[1].join() === from.join() &&
      inquiry.args[2].join() === to?.join();
    const route = (isOwn && resultOf(inquiry)) || undefined;
    marks.splice(0, route ? 1 : 0, {
      kind: "bundle",
      points: bundle.points,
      shares: bundle.shares,
    });
    return {
      board,
      marks,
      heat,
      route,
      countsMoves: true,
      steps: routesInTurn(bundle),
      opensAtFirst: true,
    };
  });
}

export function ofWave({ farthest }: DistanceMap, step = Infinity): string {
  return step < farthest
    ? ` The wave has gone ${counted(stepWithin(farthest, step), "move")}.`
    : "";
}

/** "6 moves, by 108 routes. …" */
export function ofRoutes(bundle: RouteBundle, step?: number): string {
  const { moves, count } = bundle;
  if (count === 1n) return `${counted(moves, "move")}, by just one route.`;
  return `${counted(moves, "move")}, by ${briefly(count, "route")}. All are in the grey bundle, and route ${figure(routeNumber(bundle, step))} is in colour.`;
}

// What a click or a drag on the board does: set the start, set the end, or paint holes.

import { signal } from "@preact/signals";
import type { Square } from "#wasm";
import { resultOf } from "../../engine/query";
import { isSame } from "../../model/equality";
import { holeBrush, isTakenAsHole } from "../../stage/holes";
import { ask, checkpoint, state } from "../../state/state";
import type { End } from "../../widgets/FixedEnds";
import { search } from "./finding";

export const tool = signal<"start" | "end" | "holes">("start");

function setEnd(which: End, square: Square | undefined): void {
  const { board, end } = state.peek();
  // A closed tour can start anywhere, so the same one is kept and renumbered.
  const inquiry = search.shown.peek();
  const canKeep = which === "start" && inquiry?.args[0] === board && !end;
  const route = canKeep ? resultOf(inquiry)?.route : undefined;
  checkpoint();
  ask({ [which]: square, given: route?.closed ? route.trail : undefined });
}

export function free(which: End): void {
  setEnd(which, undefined);
}

/** Choosing the same square again lets that end go free. */
export function pick(square: Square): void {
  const which = tool.peek();
  if (isTakenAsHole(square, which === "holes") || which === "holes") return;
  setEnd(which, isSame(square, state.peek()[which]) ? undefined : square);
}

export function brush(from: Square): ((squares: Square[]) => void) | undefined {
  return tool.peek() === "holes" ? holeBrush(from) : undefined;
}

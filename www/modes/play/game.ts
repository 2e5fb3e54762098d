// The game in the state: its path, its position, and the help that has been asked for.

import { computed, effect, signal } from "@preact/signals";
import {
  type PathOptions,
  type Position,
  playMove,
  position as positionOf,
  type Square,
} from "#wasm";
import { query, resultOf } from "../../engine/query";
import { stableComputed } from "../../engine/stable";
import { workers } from "../../engine/workers";
import { cellOf } from "../../model/cells";
import { attempt, change, checkpoint, isEngineReady, mustClose, state } from "../../state/state";

export const board = computed(() => state.value.board);
export const names = computed(() => state.value.names);
export const ends = stableComputed((): PathOptions => {
  const { start, end } = state.value;
  return { closed: mustClose.value, start, end };
});
export const isSetTask = computed(() => state.value.challenge || state.value.lesson !== undefined);
const played = computed(() => state.value.game);

/** A game with a given start begins with the piece on it. */
export const path = computed(() => {
  const { start } = ends.value;
  return played.value?.length
    ? played.value
    : Uint32Array.from(start ? [cellOf(board.value, start)] : []);
});

/** The position, or why the board cannot be played on. */
export const position = computed((): Position | string => {
  try {
    return positionOf(board.value, path.value, names.value);
  } catch (error) {
    return (error as Error).message;
  }
});

/** Help is for one position, and lapses with the next move. */
const request = signal<{ kind: "hint" | "check" | "finish"; path: Uint32Array }>();
export const wantedHelp = computed(() =>
  isEngineReady.value && state.value.mode === "play" && request.value?.path === path.value
    ? request.value.kind
    : undefined,
);

export function askFor(kind: "hint" | "check" | "finish"): void {
  change({});
  request.value = { kind, path: path.peek() };
}

export const rescuing = query(
  workers.solver,
  "rescue",
  () => wantedHelp.value && [board.value, ends.value, path.value],
);
export const rescue = computed(() => resultOf(rescuing.inquiry.value));

export function playOut(next: Uint32Array | undefined): void {
  checkpoint();
  change({ game: next });
}

export function pick(square: Square): void {
  attempt(() => playOut(playMove(board.peek(), path.peek(), square, names.peek())));
}

/** How many of the player's own squares the last finishing kept, while that tour is on the board. */
export const finished = signal<{ tour: Uint32Array; kept: number; lost: number }>();

effect(() => {
  const { kept = 0, tour } = rescue.value ?? {};
  if (wantedHelp.value !== "finish" || !tour) return;
  finished.value = { tour, kept, lost: path.peek().length - kept };
  request.value = undefined;
  playOut(tour);
});

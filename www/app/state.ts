// All that the user has chosen, as plain data. A link holds exactly this.

import { batch, computed, signal } from "@preact/signals";
import type { Naming, PackedBoard, Square, Trail, View } from "#wasm";

export interface State {
  mode: string;
  board: PackedBoard;
  closed: boolean;
  start?: Square;
  seed: number;
  /** A path that came with a link or is being renumbered: it is shown in place of a new answer. */
  given?: Trail;
  names: Naming;
  /** How many of the path's squares are shown, if not all. */
  step?: number;
  view?: View;
}

export const NO_HOLES = new Uint32Array();
const MOST_UNDOS = 100;

export const INITIAL: State = {
  mode: "tour",
  board: { rows: 8, cols: 8, holes: NO_HOLES },
  closed: false,
  seed: 0,
  names: "algebraic",
};

export const state = signal<State>(INITIAL);
/** Nothing is asked until the wasm is loaded and the address has been read. */
export const isEngineReady = signal(false);
/** Why the user's last input was refused. It stands in for the sentence until the next change. */
export const complaint = signal<string>();
/** The square under the pointer or the keyboard's cursor, in either view. */
export const pointed = signal<Square>();

const past = signal<State[]>([]);
export const canUndo = computed(() => past.value.length > 0);

export function replace(next: State): void {
  batch(() => {
    const [old, board] = [state.peek().board, next.board];
    if (old.rows !== board.rows || old.cols !== board.cols) pointed.value = undefined;
    state.value = next;
    complaint.value = undefined;
  });
}

export function change(changes: Partial<State>): void {
  replace({ ...state.peek(), ...changes });
}

/** Changes the question, so that the answer on screen no longer stands. */
export function ask(changes: Partial<State>): void {
  change({ given: undefined, step: undefined, ...changes });
}

/** A full board of this size. Squares chosen on the old one mean nothing on it. */
export function resize(rows: number, cols: number): void {
  const old = state.peek().board;
  if (old.rows === rows && old.cols === cols && old.holes.length === 0) change({});
  else ask({ board: { ...old, rows, cols, holes: NO_HOLES }, start: undefined, view: undefined });
}

/** Marks the present state as one that Undo returns to. */
export function checkpoint(): void {
  if (past.peek().at(-1) !== state.peek())
    past.value = [...past.peek(), state.peek()].slice(-MOST_UNDOS);
}

export function undo(): void {
  const previous = past.peek().at(-1);
  if (!previous) return;
  past.value = past.peek().slice(0, -1);
  replace(previous);
}

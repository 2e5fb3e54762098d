// All that the user has chosen, as plain data. A link holds all of it that is on screen.

import { batch, computed, signal } from "@preact/signals";
import type { LinkState, Naming, PackedBoard, Square, Trail } from "#wasm";
import { NO_HOLES } from "../model/cells";

export interface State extends Omit<LinkState, "path" | "recipe" | "stage"> {
  mode: string;
  board: PackedBoard;
  closed: boolean;
  seed: number;
  names: Naming;
  /** A path from a link, or one being renumbered: it is shown in place of a new answer. */
  given?: Trail;
  /** The squares played by hand. They outlast a visit to another mode. */
  game?: Uint32Array;
  provenance?: Provenance;
}

/** How an imported text was read. It is not in the link. */
export interface Provenance {
  /** Said before the sentence: "A tour only if these 7 dashes are holes." */
  condition?: string;
  /** Said after it. */
  words: string;
  /** The squares whose numbers are wrong. */
  suspects: Square[];
}

const MOST_UNDOS = 500;

export const INITIAL: State = {
  mode: "tour",
  board: { rows: 8, cols: 8, holes: NO_HOLES },
  closed: false,
  seed: 0,
  names: "algebraic",
};

export const state = signal<State>(INITIAL);
/** Whether the tour must be closed, as one with a symmetry always is. */
export const mustClose = computed(() => state.value.closed || state.value.symmetry !== undefined);
/** Nothing is asked until the wasm is loaded and the address has been read. */
export const isEngineReady = signal(false);
/** Why the user's last input was refused. It stands in for the sentence until the next change. */
export const complaint = signal<string>();
/** The square under the pointer or the keyboard's cursor, in either view. */
export const pointed = signal<Square>();

/** The one view that a narrow screen shows: "board", "graph" or "aside". */
export const chosenView = signal("board");

const history = signal<{ past: State[]; future: State[] }>({ past: [], future: [] });
export const canUndo = computed(() => history.value.past.length > 0);
export const canRedo = computed(() => history.value.future.length > 0);

export function replace(next: State): void {
  batch(() => {
    const { board, mode } = state.peek();
    const isResized = board.rows !== next.board.rows || board.cols !== next.board.cols;
    if (isResized || mode !== next.mode) pointed.value = undefined;
    state.value = next;
    complaint.value = undefined;
  });
}

export function change(changes: Partial<State>): void {
  replace({ ...state.peek(), ...changes });
}

/** Changes the question, so that the answer on screen no longer stands. */
export function ask(changes: Partial<State>): void {
  const game = "board" in changes || "start" in changes ? undefined : state.peek().game;
  change({
    given: undefined,
    step: undefined,
    horizon: undefined,
    provenance: undefined,
    game,
    ...changes,
  });
}

export function askForAnother(changes: Partial<State>): void {
  checkpoint();
  ask({ seed: (state.peek().seed + 1) % Number.MAX_SAFE_INTEGER, ...changes });
}

/** A full board of this size. Squares chosen on the old one mean nothing on it. */
export function resize(rows: number, cols: number): void {
  const old = state.peek().board;
  if (old.rows === rows && old.cols === cols && old.holes.length === 0) change({});
  else
    ask({
      board: { ...old, rows, cols, holes: NO_HOLES },
      start: undefined,
      end: undefined,
      targets: undefined,
      view: undefined,
    });
}

/** Does something that the engine may refuse, and shows the refusal. Says whether it was done. */
export function attempt(action: () => void): boolean {
  try {
    action();
    return true;
  } catch (error) {
    complaint.value = (error as Error).message;
    return false;
  }
}

/** Marks the present state as one that Undo returns to. */
export function checkpoint(): void {
  const { past } = history.peek();
  if (past.at(-1) === state.peek()) return;
  history.value = { past: [...past, state.peek()].slice(-MOST_UNDOS), future: [] };
}

/** Counts the examples and imports that have been opened. */
export const arrivals = signal(0);

/** Marks the leaving of the present state for something quite new, which Back takes back too. */
export function depart(): void {
  checkpoint();
  arrivals.value++;
}

export function undo(): void {
  const { past, future } = history.peek();
  if (past.length === 0) return;
  history.value = { past: past.slice(0, -1), future: [state.peek(), ...future] };
  replace(past[past.length - 1]);
}

export function redo(): void {
  const { past, future } = history.peek();
  if (future.length === 0) return;
  history.value = { past: [...past, state.peek()], future: future.slice(1) };
  replace(future[0]);
}

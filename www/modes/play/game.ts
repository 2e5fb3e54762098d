// The game in the state: its path, its position, and the help that has been asked for.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import {
  type Naming,
  type PackedBoard,
  type PathOptions,
  type Position,
  playMove,
  position as positionOf,
  type Rescue,
  type Square,
} from "#wasm";
import { type Query, resultOf } from "../../engine/query";
import { stableComputed } from "../../engine/stable";
import { cellOf } from "../../model/cells";
import type { PlayContext } from "./own";

export type Help = "hint" | "check" | "finish";

/** How many of the player's own squares a finishing kept. */
interface Finishing {
  tour: Uint32Array;
  kept: number;
  lost: number;
}

export interface Game {
  context: PlayContext;
  board: ReadonlySignal<PackedBoard>;
  names: ReadonlySignal<Naming>;
  ends: ReadonlySignal<PathOptions>;
  /** Whether a challenge or a lesson has set the ends. */
  isSetTask: ReadonlySignal<boolean>;
  /** A game with a given start begins with the piece on it. */
  path: ReadonlySignal<Uint32Array>;
  /** The position, or why the board cannot be played on. */
  position: ReadonlySignal<Position | string>;
  wantedHelp: ReadonlySignal<Help | undefined>;
  rescuing: Query<"rescue">;
  rescue: ReadonlySignal<Rescue | undefined>;
  finished: ReadonlySignal<Finishing | undefined>;
  askFor: (help: Help) => void;
  playOut: (path: Uint32Array | undefined) => void;
  pick: (square: Square) => void;
}

export function openGame(context: PlayContext): Game {
  const {
    state,
    own,
    change,
    attempt,
    effect,
    query,
    engine: { workers },
  } = context;
  const board = computed(() => state.value.board);
  const names = computed(() => state.value.names);
  const ends = stableComputed((): PathOptions => {
    const { closed, start, end } = state.value;
    return { closed, start, end };
  });
  const isSetTask = computed(() => own.value.challenge === true || context.isInLesson.value);
  const played = computed(() => own.value.path);

  const path = computed(() => {
    const { start } = ends.value;
    return played.value?.length
      ? played.value
      : Uint32Array.from(start ? [cellOf(board.value, start)] : []);
  });

  const position = computed((): Position | string => {
    try {
      return positionOf(board.value, path.value, names.value);
    } catch (error) {
      return (error as Error).message;
    }
  });

  /** Help is for one position, and lapses with the next move. */
  const request = signal<{ kind: Help; path: Uint32Array }>();
  const wantedHelp = computed(() =>
    !own.value.challenge && request.value?.path === path.value ? request.value.kind : undefined,
  );

  function askFor(kind: Help): void {
    context.refuse(undefined);
    request.value = { kind, path: path.peek() };
  }

  const rescuing = query(
    workers.solver,
    "rescue",
    () => wantedHelp.value && [board.value, ends.value, path.value],
  );
  const rescue = computed(() => resultOf(rescuing.inquiry.value));

  function playOut(next: Uint32Array | undefined): void {
    change({ own: { path: next } });
  }

  function pick(square: Square): void {
    attempt(() => playOut(playMove(board.peek(), path.peek(), square, names.peek())));
  }

  const finished = signal<Finishing>();

  effect(() => {
    const { kept = 0, tour } = rescue.value ?? {};
    if (wantedHelp.value !== "finish" || !tour) return;
    finished.value = { tour, kept, lost: path.peek().length - kept };
    request.value = undefined;
    playOut(tour);
  });

  return {
    context,
    board,
    names,
    ends,
    isSetTask,
    path,
    position,
    wantedHelp,
    rescuing,
    rescue,
    finished,
    askFor,
    playOut,
    pick,
  };
}

// Changing the board's size.

import { requireBoard, type Square } from "#wasm";
import { cellOf, fullBoard, isSameBoard, NO_HOLES, squareOf } from "../model/cells";
import type { Changes, Shared } from "./state";

/** A full board, with nothing of the last one on it. */
export function newBoard({ board: old }: Shared, rows: number, cols: number): Changes {
  const board = fullBoard(rows, cols, old.leaper);
  if (isSameBoard(board, old)) return {};
  return { board, isNewBoard: true, start: undefined, end: undefined, targets: undefined };
}

/** Holes, ends and pieces stay where they fit. a1 stays a1, or (0, 0) stays (0, 0), as squares are named. */
export function resized(old: Shared, rows: number, cols: number): Changes {
  const shift = old.names === "algebraic" ? rows - old.board.rows : 0;
  const moved = ([row, col]: Square): Square[] =>
    row + shift >= 0 && row + shift < rows && col < cols ? [[row + shift, col]] : [];
  const holes = [...old.board.holes].flatMap((cell) => moved(squareOf(old.board, cell)));
  const board = fullBoard(rows, cols, old.board.leaper);
  try {
    if (holes.length > 0) board.holes = Uint32Array.from(holes, (hole) => cellOf(board, hole));
    requireBoard(board);
  } catch {
    // The board is too large to have holes, or would have nothing else.
    board.holes = NO_HOLES;
  }
  const targets = old.targets?.flatMap(moved);
  return {
    board,
    start: old.start && moved(old.start)[0],
    end: old.end && moved(old.end)[0],
    targets: targets?.length ? targets : undefined,
  };
}

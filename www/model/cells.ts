// Reading a board: squares as the cells that typed arrays hold, and its leaper.

import type { Board, Leaper, PackedBoard, Square } from "#wasm";

export function cellOf({ cols }: { cols: number }, [row, col]: Square): number {
  return row * cols + col;
}

export function squareOf({ cols }: { cols: number }, cell: number): Square {
  return [Math.floor(cell / cols), cell % cols];
}

export function leaperOf({ leaper }: { leaper?: Leaper }): Leaper {
  return leaper ?? [1, 2];
}

export const NO_HOLES = new Uint32Array();

export function packed(board: Board): PackedBoard {
  const holes = board.holes?.length
    ? Uint32Array.from(board.holes, (hole) => cellOf(board, hole))
    : NO_HOLES;
  return { ...board, holes };
}

export function isSamePath(a?: Uint32Array, b?: Uint32Array): boolean {
  return a !== undefined && a.length === b?.length && a.every((cell, step) => cell === b[step]);
}

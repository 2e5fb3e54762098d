// Reading a board: squares as the cells that typed arrays hold, and its leaper.

import type { Board, Leaper, PackedBoard, Square } from "#wasm";
import { isSame } from "./equality";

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

export function isSameCells(a?: Uint32Array, b?: Uint32Array): boolean {
  return a !== undefined && a.length === b?.length && a.every((cell, step) => cell === b[step]);
}

export function isSameBoard(a: PackedBoard, b: PackedBoard): boolean {
  return (
    a.rows === b.rows &&
    a.cols === b.cols &&
    isSame(leaperOf(a), leaperOf(b)) &&
    (a.holes === b.holes || isSameCells(a.holes, b.holes))
  );
}

export function fullBoard(rows: number, cols = rows, leaper?: Leaper): PackedBoard {
  return { rows, cols, holes: NO_HOLES, leaper };
}

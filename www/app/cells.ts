// Squares as the cells that typed arrays hold.

import type { Square } from "#wasm";

export function cellOf({ cols }: { cols: number }, [row, col]: Square): number {
  return row * cols + col;
}

export function squareOf({ cols }: { cols: number }, cell: number): Square {
  return [Math.floor(cell / cols), cell % cols];
}

// Figures and squares, as the page writes them.

import { type Naming, type PackedBoard, type Square, squareName } from "#wasm";

const FIGURES = new Intl.NumberFormat("en");

export function figure(number: number): string {
  return FIGURES.format(number);
}

export function counted(number: number, noun: string): string {
  return `${figure(number)} ${noun}${number === 1 ? "" : "s"}`;
}

export function sizeOf({ rows, cols }: { rows: number; cols: number }): string {
  return `${rows}×${cols}`;
}

export function nameOf(board: PackedBoard, square: Square, names: Naming): string {
  return squareName(board.rows, board.cols, square, names);
}

/** The user's own text, cut short if it would swamp a sentence. */
export function quoted(text: string): string {
  return `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;
}

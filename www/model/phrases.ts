// Figures and squares, as the page writes them.

import { leaperName, type Naming, type PackedBoard, type Square, squareName } from "#wasm";

const FIGURES = new Intl.NumberFormat("en");

export function figure(number: number | bigint): string {
  return FIGURES.format(number);
}

export function counted(number: number | bigint, noun: string): string {
  return `${figure(number)} ${noun}${Number(number) === 1 ? "" : "s"}`;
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

/** " by the zebra"; nothing for the knight. */
export function byPiece({ leaper }: PackedBoard): string {
  const name = leaperName(leaper);
  return name === "knight" ? "" : ` by the ${name}`;
}

/** "8×8", or "8×8 with 2 holes". */
export function shapeOf(board: PackedBoard): string {
  return board.holes.length > 0
    ? `${sizeOf(board)} with ${counted(board.holes.length, "hole")}`
    : sizeOf(board);
}

/** "(3, −4)" */
export function offsetName(offset: [number, number]): string {
  return `(${offset.map(signed).join(", ")})`;
}

export function signed(number: number): string {
  return `${number < 0 ? "−" : ""}${figure(Math.abs(number))}`;
}

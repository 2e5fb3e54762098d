// Painting holes, in any mode that has the tool.

import { requireBoard, type Square } from "#wasm";
import { cellOf } from "../model/cells";
import { nameOf } from "../model/phrases";
import { ask, attempt, checkpoint, complaint, state } from "../state/state";

export function isHole(square: Square): boolean {
  const { board } = state.peek();
  return board.holes.includes(cellOf(board, square));
}

/** A stroke that begins on a hole erases, and any other paints. It is one step for Undo. */
export function holeBrush(from: Square): (squares: Square[]) => void {
  const isErasing = isHole(from);
  let hasBegun = false;
  return (squares) => {
    const { board, start, end, targets } = state.peek();
    const holes = new Set(board.holes);
    for (const square of squares) holes[isErasing ? "delete" : "add"](cellOf(board, square));
    if (holes.size === board.holes.length) return;
    const painted = { ...board, holes: Uint32Array.from(holes) };
    const unlessHole = (square?: Square): Square | undefined =>
      square && holes.has(cellOf(board, square)) ? undefined : square;
    attempt(() => {
      requireBoard(painted);
      if (!hasBegun) checkpoint();
      hasBegun = true;
      ask({
        board: painted,
        start: unlessHole(start),
        end: unlessHole(end),
        targets: targets?.filter(unlessHole),
      });
    });
  };
}

/** Deals with a click that is the Holes tool's, or that falls on a hole. Says whether it was one. */
export function isTakenAsHole(square: Square, isHolesTool: boolean): boolean {
  const { board, names } = state.peek();
  if (isHolesTool) holeBrush(square)([square]);
  else if (!isHole(square)) return false;
  else
    complaint.value = `${nameOf(board, square, names)} is a hole. To fill it, choose Holes and click it.`;
  return true;
}

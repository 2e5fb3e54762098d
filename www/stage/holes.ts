// Painting holes, in any mode that has the tool.

import { type PackedBoard, requireBoard, type Square } from "#wasm";
import { cellOf } from "../model/cells";
import { nameOf } from "../model/phrases";
import type { Context } from "./mode";

export function isHole(board: PackedBoard, square: Square): boolean {
  return board.holes.includes(cellOf(board, square));
}

/** A stroke that begins on a hole erases, and any other paints. It is one step for Undo. */
export function holeBrush(
  { state, attempt, change }: Context,
  from: Square,
  stroke = Symbol(),
): (squares: Square[]) => void {
  const isErasing = isHole(state.peek().board, from);
  return (squares) => {
    const { board, start, end, targets } = state.peek();
    const holes = new Set(board.holes);
    for (const square of squares) holes[isErasing ? "delete" : "add"](cellOf(board, square));
    if (holes.size === board.holes.length) return;
    const painted = { ...board, holes: Uint32Array.from(holes).sort() };
    const unlessHole = (square?: Square): Square | undefined =>
      square && holes.has(cellOf(board, square)) ? undefined : square;
    attempt(() => {
      requireBoard(painted);
      change(
        {
          board: painted,
          start: unlessHole(start),
          end: unlessHole(end),
          targets: targets?.filter(unlessHole),
        },
        stroke,
      );
    });
  };
}

/** Refuses a click on a hole, and says whether it was one. */
export function refusesHole({ state, refuse }: Context, square: Square): boolean {
  const { board, names } = state.peek();
  if (!isHole(board, square)) return false;
  refuse(`${nameOf(board, square, names)} is a hole. To fill it, choose Holes and click it.`);
  return true;
}

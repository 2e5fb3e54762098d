// What a click or a drag on the board does: set the start, set the end, or paint holes.

import { signal } from "@preact/signals";
import { requireBoard, type Square } from "#wasm";
import { cellOf } from "../../app/cells";
import { ask, attempt, checkpoint, complaint, state } from "../../app/state";
import { isSame } from "../../app/steady";
import { nameOf } from "../../app/words";
import { resultOf } from "../../engine/query";
import { search } from "./finding";

export const tool = signal<"start" | "end" | "holes">("start");

function isHole(square: Square): boolean {
  const { board } = state.peek();
  return board.holes.includes(cellOf(board, square));
}

/** Choosing the same square again lets that end go free. */
export function pick(square: Square): void {
  const { board, names, start, end } = state.peek();
  if (tool.peek() === "holes") {
    brush(square)?.([square]);
  } else if (isHole(square)) {
    complaint.value = `${nameOf(board, square, names)} is a hole. To fill it, choose Holes and click it.`;
  } else if (tool.peek() === "end") {
    checkpoint();
    ask({ end: isSame(square, end) ? undefined : square });
  } else {
    // A closed tour can start anywhere, so the same one is kept and renumbered.
    const inquiry = search.onShow.peek();
    const route = inquiry?.args[0] === board && !end ? resultOf(inquiry)?.route : undefined;
    checkpoint();
    ask({
      start: isSame(square, start) ? undefined : square,
      given: route?.closed ? route.trail : undefined,
    });
  }
}

/** A stroke that begins on a hole erases, and any other paints. It is one step for Undo. */
export function brush(from: Square): ((squares: Square[]) => void) | undefined {
  if (tool.peek() !== "holes") return undefined;
  const isErasing = isHole(from);
  let hasBegun = false;
  return (squares) => {
    const { board, start, end } = state.peek();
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
      ask({ board: painted, start: unlessHole(start), end: unlessHole(end) });
    });
  };
}

// The move at which a path went wrong.

import type { PackedBoard, Rescue, Square } from "#wasm";
import { squareOf } from "./cells";

/** The first move that no tour makes after those before it. A bad start is no move. */
export function firstMistake(
  board: PackedBoard,
  path: Uint32Array,
  { kept }: Rescue,
): [Square, Square] | undefined {
  return kept > 0 && kept < path.length
    ? [squareOf(board, path[kept - 1]), squareOf(board, path[kept])]
    : undefined;
}

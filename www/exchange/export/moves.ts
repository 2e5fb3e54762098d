// The path on the stage: as cells, and turned, reflected or reversed.

import { decodeLink, encodeLink, type Symmetry, transformed } from "#whole";
import { packed } from "../../model/cells";
import { figure } from "../../model/phrases";
import { exhibit } from "../../stage/stage";
import { ask, checkpoint, state } from "../../state/state";

const MOST_SQUARES = 1_000_000;

export function pathOnStage(): Uint32Array {
  const { board, route } = exhibit.peek() ?? {};
  if (!board || !route) throw new Error("There is no path on the board.");
  if (route.length > MOST_SQUARES)
    throw new Error(
      `A tour of up to ${figure(MOST_SQUARES)} squares can be written out. Copy link holds a larger one.`,
    );
  return (
    route.trail.path ?? (decodeLink(encodeLink({ board, ...route.trail })).path as Uint32Array)
  );
}

/** The ends that were asked for would no longer be the path's. */
export function rearrange(how: Symmetry | "reverse"): void {
  const [path, board] = [pathOnStage(), state.peek().board];
  const image = how === "reverse" ? undefined : transformed(board, path, how);
  const moved = image?.path ?? path.toReversed();
  checkpoint();
  ask({
    board: image ? packed(image.board) : board,
    ...(state.peek().mode === "play" ? { game: moved } : { given: { path: moved } }),
    ...Object.fromEntries(
      ["start", "end", "targets", "view", "method"].map((key) => [key, undefined]),
    ),
  });
}

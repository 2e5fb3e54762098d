// Hamilton's game: the corners visited so far, and what the solver says of them.

import { computed, type ReadonlySignal } from "@preact/signals";
import { dodecahedron, type Solid, type Voyage, voyage } from "#whole";
import type { Link } from "../../model/link";
import type { Context } from "../../stage/mode";

export type Own = Pick<Link, "path" | "turn">;

export interface Game {
  context: Context<Own>;
  solid: Solid;
  position: ReadonlySignal<Voyage>;
  travel: (corners: number[]) => void;
  /** A corner that is already on the path takes the path back to it. */
  visit: (corner: number) => void;
}

export function openGame(context: Context<Own>): Game {
  const played = computed(() => context.own.value.path);
  const position = computed(() => voyage(played.value ?? new Uint32Array()));
  const travel = (corners: number[]): void =>
    context.change({ own: { path: Uint32Array.from(corners) } });
  const visit = (corner: number): void => {
    const { path, onward } = position.peek();
    if (onward.includes(corner)) travel([...path, corner]);
    else if (path.includes(corner)) travel(path.slice(0, path.indexOf(corner) + 1));
    else
      context.refuse("No edge leads there from where you are. Choose one of the ringed corners.");
  };
  return { context, solid: context.remember(dodecahedron), position, travel, visit };
}

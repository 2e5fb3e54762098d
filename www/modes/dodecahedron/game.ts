// Hamilton's game: the corners visited so far, and what the solver says of them.

import { computed } from "@preact/signals";
import { dodecahedron, voyage as voyageOf } from "#whole";
import { change, checkpoint, complaint, state } from "../../state/state";

export const SOLID = dodecahedron();

const played = computed(() =>
  state.value.mode === "dodecahedron" ? state.value.given?.path : undefined,
);
export const voyage = computed(() => voyageOf(played.value ?? new Uint32Array()));

export function travel(corners: number[]): void {
  checkpoint();
  change({ given: { path: Uint32Array.from(corners) } });
}

/** A corner that is already on the path takes the path back to it. */
export function visit(corner: number): void {
  const { path, onward } = voyage.peek();
  if (onward.includes(corner)) travel([...path, corner]);
  else if (path.includes(corner)) travel(path.slice(0, path.indexOf(corner) + 1));
  else
    complaint.value = "No edge leads there from where you are. Choose one of the ringed corners.";
}

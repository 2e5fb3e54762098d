// Hamilton's dodecahedron: a tour of a graph that is no board.

import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { counted } from "../../model/phrases";
import type { Mode } from "../../stage/mode";
import { state } from "../../state/state";
import { Action } from "../../widgets/fields";
import { SOLID, travel, voyage } from "./game";
import { Solid } from "./Solid";

const CORNERS = SOLID.neighbours.length;

const sentence = computed((): string => {
  const { path, onward, kept } = voyage.value;
  if (path.length === 0)
    return `Hamilton’s game: go along the edges through all ${CORNERS} corners, and come back to the first. Choose a corner to begin, and drag to turn the solid.`;
  if (kept === CORNERS)
    return `Complete: a round trip through all ${CORNERS} corners, which is a Hamiltonian cycle.`;
  if (onward.length > 0)
    return `${counted(CORNERS - path.length, "corner")} to go. The ringed ones are an edge away.`;
  return `${path.length < CORNERS ? "No edge is left" : "No edge leads back to the first corner"}. A round trip was last possible at step ${kept}: click that corner to go back.`;
});

function Controls(): JSX.Element {
  const { path, kept, cycle } = voyage.value;
  return (
    <div class="spread">
      <Action label="Start again" onClick={() => travel([])} disabled={path.length === 0} />
      <Action label="Finish it for me" onClick={() => travel(cycle)} disabled={kept === CORNERS} />
    </div>
  );
}

export const mode: Mode = {
  exhibit: signal(undefined),
  sentence,
  link: computed(() => ({ ...state.value.given })),
  pick: () => {},
  hasPlayer: false,
  aside: signal({ name: "Dodecahedron", Content: Solid }),
  hidesGraph: signal(true),
  isBoardless: true,
  hasOwnPaths: true,
  Controls,
};

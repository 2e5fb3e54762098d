// Play mode: the user moves the piece.

import { computed } from "@preact/signals";
import type { LinkState } from "#wasm";
import { squareOf } from "../../app/cells";
import { state } from "../../app/state";
import type { Mark } from "../../draw/scene";
import { endMarks } from "../ends";
import type { Exhibit, Mode } from "../mode";
import { Controls, Offers, Options, Tools } from "./Controls";
import { board, ends, path, pick, position, rescue, wantedHelp } from "./game";
import { sentence } from "./sentence";

const hasCounts = computed(() => state.value.counts === true && !state.value.challenge);

function helpMarks(): Mark[] {
  const { kept = 0, tour } = rescue.value ?? {};
  if (!tour) return [];
  const [marks, played]: [Mark[], Uint32Array] = [[], path.value];
  if (kept > 0 && kept < played.length) {
    marks.push({
      kind: "doomed",
      moves: [[squareOf(board.value, played[kept - 1]), squareOf(board.value, played[kept])]],
    });
  }
  if (wantedHelp.value === "hint" && kept < tour.length)
    marks.push({ kind: "hint", squares: [squareOf(board.value, tour[kept])] });
  return marks;
}

const exhibit = computed((): Exhibit => {
  const { route, candidates = [] } = typeof position.value === "string" ? {} : position.value;
  // Once the game is known to be lost, its legal moves would only be mistaken for the hint.
  const isLost = (rescue.value?.kept ?? Infinity) < path.value.length;
  const legal: Mark = {
    kind: "candidates",
    candidates: isLost ? [] : candidates,
    hasCounts: hasCounts.value,
    isFirstChosen: false,
  };
  return {
    board: board.value,
    route,
    marks: [...helpMarks(), ...endMarks(ends.value, route !== undefined), legal],
  };
});

const link = computed((): Partial<LinkState> => ({ path: state.value.game }));

export const playMode: Mode = {
  id: "play",
  name: "Play",
  exhibit,
  sentence,
  link,
  pick,
  hasPlayer: false,
  Tools,
  Offers,
  Controls,
  Options,
};

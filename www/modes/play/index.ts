// Play mode: the user moves the piece.

import { computed } from "@preact/signals";
import type { LinkState } from "#wasm";
import type { Mark } from "../../draw/scene";
import { squareOf } from "../../model/cells";
import { firstMistake } from "../../model/mistake";
import { endMarks } from "../../stage/ends";
import type { Exhibit, Mode } from "../../stage/mode";
import { state } from "../../state/state";
import { Controls, Offers, Options, Tools } from "./Controls";
import { board, ends, isSetTask, path, pick, position, rescue, wantedHelp } from "./game";
import { sentence } from "./sentence";

const hasCounts = computed(() => state.value.counts === true && !state.value.challenge);

function helpMarks(): Mark[] {
  if (!rescue.value) return [];
  const doomed = firstMistake(board.value, path.value, rescue.value);
  const hint = wantedHelp.value === "hint" ? rescue.value.tour?.[rescue.value.kept] : undefined;
  return [
    { kind: "mistake", moves: doomed ? [doomed] : [] },
    { kind: "hint", squares: hint === undefined ? [] : [squareOf(board.value, hint)] },
  ];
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
    marks: [...helpMarks(), ...endMarks(ends.value, route !== undefined, isSetTask.value), legal],
  };
});

const link = computed((): Partial<LinkState> => ({ path: state.value.game }));

export const playMode: Mode = {
  exhibit,
  sentence,
  link,
  pick,
  hasPlayer: false,
  hidesGraph: computed(() => state.value.graph === false),
  Tools,
  Offers,
  Controls,
  Options,
};

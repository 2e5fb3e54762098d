// A faulty path: where it goes wrong, and how much of it a tour can keep.

import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { movesFrom, type PackedBoard, type Square } from "#wasm";
import type { Mark } from "../../../draw/scene";
import { query, resultOf } from "../../../engine/query";
import { workers } from "../../../engine/workers";
import { squareOf } from "../../../model/cells";
import { isSame } from "../../../model/equality";
import { figure, nameOf } from "../../../model/phrases";
import { ask, checkpoint, mustClose, state } from "../../../state/state";
import { Action } from "../../../widgets/fields";
import { Stop } from "../../../widgets/Stop";
import { faulty } from "../details";

const MOST_SQUARES_PAST_A_FAULT = 2_500;

const rescuing = query(
  workers.solver,
  "rescue",
  () => faulty.value && [faulty.value.board, { closed: mustClose.value }, faulty.value.path],
);
const rescue = computed(() => resultOf(rescuing.inquiry.value));

/** The runs of true moves, such as a solver's other loops. */
function stretches(board: PackedBoard, squares: Square[]): Square[][] {
  const runs: Square[][] = [];
  for (const [index, square] of squares.entries()) {
    if (index > 0 && movesFrom(board, squares[index - 1]).some((move) => isSame(move, square)))
      runs.at(-1)?.push(square);
    else runs.push([square]);
  }
  return runs;
}

export const faultMarks = computed((): Mark[] => {
  if (!faulty.value) return [];
  const suspects = state.value.provenance?.suspects ?? [];
  if (faulty.value.problem.kind === "incomplete")
    return suspects.length > 0 ? [{ kind: "fault", squares: suspects }] : [];
  const { board, path, problem } = faulty.value;
  const inside = (cells: Uint32Array): Square[] =>
    [...cells]
      .filter((cell) => cell < board.rows * board.cols)
      .map((cell) => squareOf(board, cell));
  const [from, to] = inside(path.subarray(Math.max(0, problem.step - 1), problem.step + 1));
  const rest = stretches(
    board,
    inside(path.subarray(problem.step, problem.step + MOST_SQUARES_PAST_A_FAULT)),
  );
  return [
    ...rest.map(
      (run): Mark => ({ kind: "line", points: run.flat(), tone: "faintInk", style: "dashed" }),
    ),
    { kind: "mistake", moves: to ? [[from, to]] : [] },
    { kind: "fault", squares: [to ?? from, ...suspects].filter(Boolean) },
  ];
});

export const restInWords = computed((): string =>
  faultMarks.value.some((mark) => mark.kind === "line" && mark.points.length > 2)
    ? " Its later moves are dashed."
    : "",
);

export const rescueInWords = computed((): string => {
  if (!faulty.value || !rescue.value) return "";
  const [{ board, path }, { kept, tour }] = [faulty.value, rescue.value];
  if (!tour)
    return ` It cannot be finished, as the board has no ${mustClose.value ? "closed " : ""}tour.`;
  if (kept === 0) return " No tour begins where it does.";
  return ` It can still be finished from step ${figure(kept)}, on ${nameOf(board, squareOf(board, path[kept - 1]), state.value.names)}.`;
});

export function Finishing(): JSX.Element {
  const { kept, tour } = rescue.value ?? {};
  const finish = (): void => {
    checkpoint();
    ask({ given: { path: tour } });
  };
  return tour ? (
    <Action label={kept ? "Finish it" : "Show a tour"} onClick={finish} />
  ) : (
    <Stop queries={[rescuing]} />
  );
}

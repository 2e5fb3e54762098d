// The sentence under the views.

import { computed } from "@preact/signals";
import type { Diameter, Finding, PackedBoard } from "#wasm";
import { isEngineReady, state } from "../../app/state";
import { counted, figure, nameOf, sizeOf } from "../../app/words";
import { query, resultOf } from "../../engine/query";
import { workers } from "../../engine/workers";
import { onShow } from "./finding";

const measuring = query(workers.solver, "measureDiameter", () =>
  isEngineReady.value ? [state.value.board] : undefined,
);

export const sentence = computed((): string => {
  const inquiry = onShow.value;
  if (!inquiry) return "Finding a tour…";
  const board = inquiry.args[0] as PackedBoard;
  if (inquiry.status === "failed") return inquiry.message;
  if (inquiry.status !== "answered") return `Finding a tour of ${sizeOf(board)}…`;

  const { route, reason, problem } = inquiry.result;
  const { closed, start, names = "algebraic" } = inquiry.args[1];
  if (reason) {
    const from = start && !closed ? ` from ${nameOf(board, start, names)}` : "";
    return `No ${closed ? "closed " : ""}tour of ${sizeOf(board)}${from}. ${reason.message}`;
  }
  if (problem) return `This path is not a tour of ${sizeOf(board)}. ${problem.message}`;
  const measured = measuring.inquiry.value;
  const diameter = measured?.args[0] === board ? resultOf(measured) : undefined;
  const kind = route?.closed ? "A closed" : "An open";
  return `${kind} tour of ${sizeOf(board)}: ${figures(inquiry.result, diameter)}.`;
});

function figures({ counts: [squares, moves] }: Finding, diameter?: Diameter): string {
  const known = [counted(squares, "square"), counted(moves, "possible move")];
  return [...known, ...(diameter ? [`diameter ${figure(diameter.moves)}`] : [])].join(", ");
}

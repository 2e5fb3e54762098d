// The sentence under the views.

import { computed, type ReadonlySignal } from "@preact/signals";
import type { Longest, PackedBoard, TourAnswer, TourOptions, Turn } from "#wasm";
import { type Inquiry, resultOf } from "../../engine/query";
import { byPiece, counted, figure, nameOf, shapeOf } from "../../model/phrases";
import { endsInWords, whyClosed } from "../../stage/ends";
import type { Tour } from "./tour";
import { STEPS_PER_START, type Watching } from "./watching";

export function openSentence({
  context,
  search,
  longest,
  isWatching,
  watching,
}: Tour): ReadonlySignal<string> {
  const measuring = context.query(context.engine.workers.solver, "measureDiameter", () => {
    const inquiry = search.shown.value;
    return inquiry && resultOf(inquiry)?.route ? [inquiry.args[0]] : undefined;
  });
  return computed(() => {
    const inquiry = isWatching.value ? watching.moment.value : search.shown.value;
    if (!inquiry) return "Finding a tour…";
    if (inquiry.status === "failed") return inquiry.message;
    if (isWatching.value) return ofMethod(inquiry as Inquiry<"watch">, watching);
    const measured = measuring.inquiry.value;
    const diameter = measured?.args[0] === inquiry.args[0] ? resultOf(measured)?.moves : undefined;
    return ofSearch(inquiry as Inquiry<"find">, longest.value, diameter);
  });
}

/** "closed tour of 8×8 by the zebra from a1" */
function wanted(board: PackedBoard, options: TourOptions): string {
  const { closed, symmetry, names = "algebraic" } = options;
  const tour = `${closed ? "closed " : ""}tour of ${shapeOf(board)}${byPiece(board)}${endsInWords(board, options, names)}`;
  return symmetry ? `${tour}${withSymmetry(board, symmetry)}` : tour;
}

function withSymmetry({ holes }: PackedBoard, turn: Turn): string {
  return ` ${holes.length > 0 ? "and" : "with"} ${turn} symmetry`;
}

function ofSearch(inquiry: Inquiry<"find">, longest?: Longest, diameter?: number): string {
  const [board, options] = inquiry.args;
  if (inquiry.status === "stopped")
    return `Stopped. Whether there is a ${wanted(board, options)} is undecided.`;
  if (inquiry.status !== "answered") {
    const positions = (inquiry.status === "slow" && inquiry.progress?.done) || 0;
    return `Looking for a ${wanted(board, options)}…${positions > 1 ? ` ${figure(positions)} positions so far.` : ""}`;
  }
  const { route, reason, problem, counts } = inquiry.result;
  if (reason)
    return `No ${wanted(board, options)}. ${reason.message}${ofLongest(counts[0], options, longest)}`;
  if (problem)
    return `This path is not a tour of ${shapeOf(board)}${byPiece(board)}. ${problem.message}`;
  if (!route) return `Whether there is a ${wanted(board, options)} is undecided.`;
  const symmetry =
    options.symmetry && inquiry.result.symmetric ? withSymmetry(board, options.symmetry) : "";
  return `${route.closed ? "A closed" : "An open"} tour of ${shapeOf(board)}${byPiece(board)}${symmetry}: ${figures(inquiry.result, diameter)}.${whyClosed(route.closed, options)}`;
}

function figures({ counts: [squares, moves] }: TourAnswer, diameter?: number): string {
  const known = [counted(squares, "square"), counted(moves, "possible move")];
  return [...known, ...(diameter === undefined ? [] : [`diameter ${figure(diameter)}`])].join(", ");
}

function ofLongest(squares: number, { closed }: TourOptions, longest?: Longest): string {
  const { route, optimal } = longest ?? {};
  if (!route) return "";
  return ` The longest ${closed ? "loop" : "path"}${optimal ? "" : " found"} has ${figure(route.length)} of ${counted(squares, "square")}.`;
}

function ofMethod(inquiry: Inquiry<"watch">, watching: Watching): string {
  const [board, options] = inquiry.args;
  if (inquiry.status === "stopped") return "Stopped before the method had finished.";
  if (inquiry.status !== "answered") {
    return `Running the method… ${counted((inquiry.status === "slow" && inquiry.progress?.done) || 0, "move")} so far.`;
  }
  const { moves, status, narration, route } = inquiry.result;
  const takenBack = moves + 1 - (route?.length ?? 1);
  const effort = `${counted(moves, "move")}${takenBack > 0 ? `, ${figure(takenBack)} of them taken back` : ""}`;
  if (status !== "found")
    return `After ${effort}: ${narration}${ofMistake(board, options, watching)}${ofMap(watching)}`;
  const tour = `tour of ${shapeOf(board)}${byPiece(board)} after ${effort}.`;
  return `${route?.closed ? `A closed ${tour}${whyClosed(true, options)}` : `An open ${tour} It is complete, but does not close.`}${ofMap(watching)}`;
}

function ofMistake(board: PackedBoard, options: TourOptions, { rescue }: Watching): string {
  if (!rescue.value) return "";
  const { kept, tour, mistake } = rescue.value;
  if (!tour) return ` It cannot succeed: there is no ${wanted(board, options)}.`;
  if (kept === 0) return " No such tour begins on this square.";
  const [from, to] =
    mistake?.map((square) => nameOf(board, square, options.names ?? "algebraic")) ?? [];
  return mistake
    ? ` The path has been doomed since its move ${figure(kept)}, ${from} to ${to}.`
    : "";
}

function ofMap({ mapping }: Watching): string {
  const inquiry = mapping.inquiry.value;
  if (inquiry?.status === "failed") return ` ${inquiry.message}`;
  if (inquiry?.status === "slow") return " Trying every start…";
  const map = resultOf(inquiry);
  if (!map) return "";
  const [successes, failures, slow] = [0, 1, 2].map(
    (outcome) => map.filter((each) => each === outcome).length,
  );
  const starts = counted(successes + failures + slow, "start");
  if (slow === 0) return ` The method succeeds from ${figure(successes)} of ${starts}.`;
  return ` Of ${starts}, the method is still going from ${figure(slow)} after ${figure(STEPS_PER_START)} steps, and has succeeded from ${figure(successes)}.`;
}

// Several targets: the shortest walk that takes them all.

import { computed } from "@preact/signals";
import type { LinkState, Square } from "#wasm";
import type { Haul } from "#whole";
import type { Mark } from "../../draw/scene";
import { isImminent, query, resultOf } from "../../engine/query";
import { workers } from "../../engine/workers";
import { byPiece, counted, nameOf } from "../../model/phrases";
import type { Exhibit } from "../../stage/mode";
import { state } from "../../state/state";
import { stops, type Topic, topicName } from "./topic";

export const taking = query(workers.whole, "takePieces", () => {
  if (topicName.value !== "collecting") return undefined;
  const [{ board, given }, [start, ...targets]] = [state.value, stops.value];
  return [board, start, targets, state.value.return === true, given?.path];
});

const haul = computed(
  (): Haul | undefined => resultOf(taking.shown.value) ?? taking.shown.value?.draft,
);
const showsNearest = computed(() => state.value.nearest === true);

const exhibit = computed((): Exhibit | undefined => {
  if (!taking.shown.value) return undefined;
  const [board, start, targets] = taking.shown.value.args;
  const { route, nearestFirst, outOfReach } = haul.value ?? {};
  const marks: Mark[] = [
    { kind: "start", squares: route ? [] : [start] },
    { kind: "fault", squares: outOfReach ? [outOfReach] : [] },
    { kind: "piece", squares: targets },
  ];
  if (nearestFirst && showsNearest.value)
    marks.push({ kind: "line", points: nearestFirst, tone: "good", style: "dashed" });
  return { board, route, marks };
});

const sentence = computed((): string => {
  const inquiry = taking.shown.value;
  if (inquiry?.status === "failed") return inquiry.message;
  if (!inquiry || !haul.value)
    return inquiry?.status === "stopped" ? "Stopped before any walk was found." : "Finding a walk…";
  const [board, start, targets, returns] = inquiry.args;
  const { route, optimal, nearestFirst, outOfReach } = haul.value;
  const name = (square: Square): string => nameOf(board, square, state.value.names);
  if (outOfReach)
    return `No walk takes every piece: ${name(outOfReach)} cannot be reached from ${name(start)}${byPiece(board)}.`;
  const walk = `from ${name(start)}${byPiece(board)} that takes ${targets.length === 2 ? "both pieces" : `all ${counted(targets.length, "piece")}`}${returns ? " and returns" : ""}`;
  const moves = counted((route?.length ?? 1) - 1, "move");
  const rival =
    nearestFirst && showsNearest.value
      ? ` Nearest first, dashed, takes ${counted(nearestFirst.length / 2 - 1, "move")}.`
      : "";
  if (optimal) return `The shortest walk ${walk} has ${moves}. That is proven optimal.${rival}`;
  const doubt =
    inquiry.status === "stopped"
      ? "The search was stopped, so there may be a shorter one."
      : "Still looking for a shorter one, or the proof that there is none…";
  return `The best walk found ${walk} has ${moves}. ${doubt}${rival}`;
});

/** Many walks are as short, so a link names the one on show. */
const link = computed((): Partial<LinkState> | undefined =>
  isImminent(taking.inquiry.value)
    ? undefined
    : { ...(haul.value ? haul.value.route?.trail : state.value.given) },
);

export const collecting: Topic = { exhibit, sentence, link };

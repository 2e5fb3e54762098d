// Several targets: the shortest walk that takes them all.

import { computed } from "@preact/signals";
import type { PathOrRecipe, Square } from "#wasm";
import type { Mark } from "../../draw/scene";
import { isImminent, resultOf } from "../../engine/query";
import { byPiece, counted, nameOf } from "../../model/phrases";
import type { Exhibit } from "../../stage/mode";
import { Stop } from "../../widgets/Stop";
import type { Journeys, Topic } from "./topic";

export function openCollecting({ context, topicName, stops }: Journeys): Topic {
  const {
    state,
    own,
    query,
    engine: { workers },
  } = context;
  const taking = query(workers.whole, "takePieces", () => {
    if (topicName.value !== "collecting") return undefined;
    const [{ board }, [start, ...targets]] = [state.value, stops.value];
    return [board, start, targets, own.value.return === true, own.value.path];
  });

  const best = computed(() => resultOf(taking.shown.value) ?? taking.shown.value?.draft);
  const showsNearest = computed(() => own.value.nearest === true);

  const exhibit = computed((): Exhibit | undefined => {
    if (!taking.shown.value) return undefined;
    const [board, start, targets] = taking.shown.value.args;
    const { route, nearestFirst, outOfReach } = best.value ?? {};
    const marks: Mark[] = [
      { kind: "start", squares: route ? [] : [start] },
      { kind: "fault", squares: outOfReach ? [outOfReach] : [] },
      { kind: "piece", squares: targets },
    ];
    if (nearestFirst && showsNearest.value)
      marks.push({ kind: "line", points: nearestFirst, tone: "good", style: "bowed" });
    return { board, route, marks, countsMoves: true };
  });

  const sentence = computed((): string => {
    const inquiry = taking.shown.value;
    if (inquiry?.status === "failed") return inquiry.message;
    if (!inquiry || !best.value)
      return inquiry?.status === "stopped"
        ? "Stopped before any walk was found."
        : "Finding a walk…";
    const [board, start, targets, returns] = inquiry.args;
    const { route, optimal, nearestFirst, outOfReach } = best.value;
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

  // Many walks are as short, so a link names the one on show.
  const trail = computed((): PathOrRecipe | undefined =>
    isImminent(taking.inquiry.value)
      ? undefined
      : best.value
        ? (best.value.route?.trail ?? {})
        : { path: own.value.path },
  );

  return { exhibit, sentence, trail, Offers: () => <Stop queries={[taking]} /> };
}

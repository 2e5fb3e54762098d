// Tour mode: a tour of the board, or the reason why there is none.

import { computed } from "@preact/signals";
import type { LinkState, PackedBoard, Square } from "#wasm";
import { ask, state } from "../../app/state";
import { resultOf } from "../../engine/query";
import type { Exhibit, Mode } from "../mode";
import { Controls } from "./Controls";
import { finding, onShow, search } from "./finding";
import { sentence } from "./sentence";

const exhibit = computed((): Exhibit | undefined => {
  if (!onShow.value) return undefined;
  const [board, { start }] = onShow.value.args;
  const { route, reason } = resultOf(onShow.value) ?? {};
  const marks: Exhibit["marks"] = [{ kind: "fault", squares: reason?.squares ?? [] }];
  if (start && !route) marks.push({ kind: "start", squares: [start] });
  return { board: board as PackedBoard, route, marks };
});

const link = computed((): Partial<LinkState> | undefined => {
  if (search.inquiry.value?.status === "asked") return undefined;
  return { ...(finding.value?.route?.trail ?? state.value.given) };
});

/** A closed tour can start anywhere, so the same one is kept and renumbered. */
function pick(start: Square): void {
  const route = resultOf(onShow.peek())?.route;
  const isCurrent = onShow.peek()?.args[0] === state.peek().board;
  ask({ start, given: isCurrent && route?.closed ? route.trail : undefined });
}

export const tourMode: Mode = { id: "tour", name: "Tour", exhibit, sentence, link, pick, Controls };

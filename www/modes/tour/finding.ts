// The tour question in the state, and its answer.

import { computed } from "@preact/signals";
import { isEngineReady, state } from "../../app/state";
import { steady } from "../../app/steady";
import { type Inquiry, query, resultOf } from "../../engine/query";
import { workers } from "../../engine/workers";

export const search = query(workers.solver, "find", () => {
  const { mode, board, closed, start, seed, names, given } = state.value;
  if (!isEngineReady.value || mode !== "tour") return undefined;
  return [board, { closed, start, seed, names }, given];
});

/** The inquiry to show. The last one stays for the moment that a quick answer takes. */
export const onShow = steady<Inquiry<"find"> | undefined>((last) =>
  search.inquiry.value?.status === "asked" ? last : search.inquiry.value,
);

/** The answer to the present question alone. */
export const finding = computed(() => resultOf(search.inquiry.value));

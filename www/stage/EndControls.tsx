// The controls for a tour's ends, in any mode that heeds those.

import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { nameOf } from "../model/phrases";
import { Action, Toggle } from "../widgets/fields";
import type { Context } from "./mode";

export type End = "start" | "end";

export function ClosedTour({ context: { state, change } }: { context: Context }): JSX.Element {
  const closed = useComputed(() => state.value.closed);
  return (
    <Toggle
      label="Closed tour"
      checked={closed.value}
      onChange={(isOn) => change({ closed: isOn })}
    />
  );
}

/** A button for each end that is fixed, which frees it. */
export function FixedEnds({
  context: { state },
  free,
}: {
  context: Context;
  free: (end: End) => void;
}): JSX.Element {
  const { board, names } = state.value;
  return (
    <>
      {(["start", "end"] as const).map((end) => {
        const square = state.value[end];
        return (
          square && (
            <Action
              key={end}
              label={`Free the ${end} (${nameOf(board, square, names)})`}
              onClick={() => free(end)}
            />
          )
        );
      })}
    </>
  );
}

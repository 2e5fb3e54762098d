import type { JSX } from "preact";
import { state } from "../app/state";
import { nameOf } from "../app/words";
import { Action } from "../ui/fields";

export type End = "start" | "end";

/** A button for each end that is fixed, which frees it. */
export function FixedEnds({ free }: { free: (end: End) => void }): JSX.Element {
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

import type { JSX } from "preact";
import { nameOf } from "../model/phrases";
import { state } from "../state/state";
import { Action } from "./fields";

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

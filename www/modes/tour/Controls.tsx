import type { JSX } from "preact";
import { ask, checkpoint, state } from "../../app/state";
import { resultOf } from "../../engine/query";
import { onShow } from "./finding";

function anotherTour(): void {
  checkpoint();
  ask({ seed: (state.peek().seed + 1) % Number.MAX_SAFE_INTEGER });
}

export function Controls(): JSX.Element {
  const isImpossible = resultOf(onShow.value)?.reason !== undefined;
  return (
    <button type="button" onClick={anotherTour} disabled={isImpossible}>
      Another tour
    </button>
  );
}

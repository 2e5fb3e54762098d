import type { JSX } from "preact";
import { ask, change, checkpoint, state } from "../../app/state";
import { resultOf } from "../../engine/query";
import { Action, Switch } from "../../ui/fields";
import { Stop } from "../../ui/Stop";
import { isWatching, search } from "./finding";
import { tool } from "./tools";
import { mapping, moment, rescue, run, USUAL_HORIZON } from "./watching";

export function Tools(): JSX.Element {
  return (
    <Switch
      label="A click sets"
      chosen={tool}
      choices={{ start: "Start", end: "End", holes: "Holes" }}
    />
  );
}

function anotherTour(): void {
  checkpoint();
  ask({ seed: (state.peek().seed + 1) % Number.MAX_SAFE_INTEGER, method: undefined });
}

export function Controls(): JSX.Element {
  const isImpossible = resultOf(search.onShow.value)?.reason !== undefined;
  return <Action label="Another tour" onClick={anotherTour} disabled={isImpossible} />;
}

/** To the end of the run so far; from there, ten times as far. */
function fastForward(): void {
  const { step, horizon = USUAL_HORIZON } = state.peek();
  const isAtEnd = step === undefined && run.inquiry.peek()?.status === "answered";
  change({
    step: undefined,
    horizon: isAtEnd ? Math.min(10 * horizon, 1e15) : state.peek().horizon,
  });
}

/** Keeps as much of the method's path as a closed tour can. */
function closeIt(): void {
  const path = rescue.peek()?.tour;
  checkpoint();
  ask({ method: undefined, given: { path } });
}

export function Offers(): JSX.Element {
  const status = resultOf(moment.value)?.status;
  const canGoOn =
    isWatching.value && (status === "going" || run.inquiry.value?.status === "stopped");
  return (
    <>
      {canGoOn && !run.isSlow.value && <Action label="Fast-forward" onClick={fastForward} />}
      {status === "unclosed" && rescue.value?.tour && <Action label="Close it" onClick={closeIt} />}
      <Stop queries={[search, run, mapping]} />
    </>
  );
}

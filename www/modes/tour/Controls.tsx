import type { FunctionComponent, JSX } from "preact";
import { resultOf } from "../../engine/query";
import { ask, askForAnother, checkpoint } from "../../state/state";
import { FixedEnds } from "../../widgets/FixedEnds";
import { Action, boundTo, Switch } from "../../widgets/fields";
import { showStage } from "../../widgets/keepInView";
import { Stop } from "../../widgets/Stop";
import { askHowMany } from "./details";
import { search } from "./finding";
import { free, tool } from "./tools";
import { fastForward, isForwarding, mapping, moment, rescue, run } from "./watching";

export function Tools(): JSX.Element {
  return (
    <Switch
      label="A click sets"
      {...boundTo(tool)}
      choices={{ start: "Start", end: "End", holes: "Holes" }}
    />
  );
}

export function Controls(): JSX.Element {
  const isImpossible = resultOf(search.shown.value)?.reason !== undefined;
  return (
    <Action
      label="Another tour"
      onClick={() => askForAnother({ method: undefined })}
      disabled={isImpossible}
    />
  );
}

/** Keeps as much of the method's path as a closed tour can. */
function closeIt(): void {
  const path = rescue.peek()?.tour;
  checkpoint();
  ask({ method: undefined, closed: true, given: { path } });
}

function showCounts(): void {
  askHowMany();
  showStage();
}

function stopForwarding(): void {
  isForwarding.value = false;
}

export function Offers({ More }: { More?: FunctionComponent }): JSX.Element {
  const { status, route } = resultOf(moment.value) ?? {};
  const isOpen = status === "unclosed" || (status === "found" && !route?.closed);
  if (isForwarding.value) return <Action label="Stop" onClick={stopForwarding} />;
  return (
    <>
      {status === "going" && <Action label="Fast-forward" onClick={fastForward} />}
      {isOpen && rescue.value?.tour && <Action label="Close it" onClick={closeIt} />}
      <FixedEnds free={free} />
      <Stop queries={[search, run, mapping]} />
      {More && <More />}
      <Action label="How many?" onClick={showCounts} />
    </>
  );
}

import type { JSX } from "preact";
import type { Offset } from "#wasm";
import { resultOf } from "../../engine/query";
import { ask, change, checkpoint, state } from "../../state/state";
import { AllDigits } from "../../widgets/AllDigits";
import { Action, boundTo, Switch, Toggle } from "../../widgets/fields";
import { Stop } from "../../widgets/Stop";
import { taking } from "./collecting";
import { counting, fitting, seen } from "./endless";
import { neighbour } from "./neighbours";
import { surveying } from "./routes";
import { isOnBoard, setStops, tool } from "./tools";
import { stops, topicName } from "./topic";

export function Tools(): JSX.Element | null {
  if (!isOnBoard(topicName.value)) return null;
  return (
    <Switch
      label="A click sets"
      {...boundTo(tool)}
      choices={{ start: "Start", targets: "Targets", holes: "Holes" }}
    />
  );
}

/** The journey on the board goes along to the endless one. */
function setEndless(isOn: boolean): void {
  const [[start, target = start], { to: fitted }] = [stops.peek(), state.peek()];
  const to: Offset = fitted ?? [target[0] - start[0], target[1] - start[1]];
  checkpoint();
  ask({ to: isOn ? to : undefined, fit: undefined, exhibit: undefined, view: undefined });
}

function setReturning(isOn: boolean): void {
  checkpoint();
  ask({ return: isOn || undefined });
}

function clearTargets(): void {
  checkpoint();
  setStops(stops.peek().slice(0, 1));
}

export function Controls(): JSX.Element {
  const isEndless = !isOnBoard(topicName.value);
  return (
    <>
      {topicName.value === "collecting" ? (
        <>
          <Toggle label="Return" checked={state.value.return === true} onChange={setReturning} />
          <Toggle
            label="Nearest first"
            checked={state.value.nearest === true}
            onChange={(isOn) => change({ nearest: isOn || undefined })}
          />
        </>
      ) : (
        <Toggle label="Endless board" checked={isEndless} onChange={setEndless} />
      )}
      {!isEndless && (
        <Action label="Clear" onClick={clearTargets} disabled={stops.value.length < 2} />
      )}
    </>
  );
}

export function Offers(): JSX.Element {
  const survey =
    resultOf(surveying.shown.value) ??
    (topicName.value === "endless" ? seen.value?.survey : undefined);
  return (
    <>
      <AllDigits count={survey?.bundle?.count ?? resultOf(counting.inquiry.value)} />
      <Stop queries={[surveying, taking, fitting, neighbour]} />
    </>
  );
}

import type { JSX } from "preact";
import { change, checkpoint, state } from "../../state/state";
import { type End, FixedEnds } from "../../widgets/FixedEnds";
import { Action, Toggle } from "../../widgets/fields";
import { Stop } from "../../widgets/Stop";
import { askFor, isSetTask, path, playOut, position, rescue, rescuing } from "./game";

export function Controls(): JSX.Element {
  const { challenge, game } = state.value;
  const isPlayable = typeof position.value !== "string";
  return (
    <div class="spread">
      <Action label="Start again" onClick={() => playOut(undefined)} disabled={!game} />
      {!challenge && (
        <>
          <Action label="Hint" onClick={() => askFor("hint")} disabled={!isPlayable} />
          <Action
            label="Can this still be finished?"
            onClick={() => askFor("check")}
            disabled={!isPlayable}
          />
          <Action
            label="Finish it for me"
            onClick={() => askFor("finish")}
            disabled={!isPlayable}
          />
        </>
      )}
    </div>
  );
}

/** The moves that have been played stay. */
function free(end: End): void {
  checkpoint();
  change({ [end]: undefined, given: undefined });
}

export function Offers(): JSX.Element {
  const { kept = 0, tour } = rescue.value ?? {};
  return (
    <>
      {tour && kept < path.value.length && (
        <Action label="Go back" onClick={() => playOut(path.peek().slice(0, kept))} />
      )}
      {!isSetTask.value && <FixedEnds free={free} />}
      <Stop queries={[rescuing]} />
    </>
  );
}

export function Tools(): JSX.Element {
  const { challenge, counts = false, graph = true } = state.value;
  return (
    <>
      <Toggle
        label="Show graph"
        checked={graph}
        onChange={(isOn) => change({ graph: isOn ? undefined : false })}
      />
      {!challenge && (
        <Toggle
          label="Onward counts"
          checked={counts}
          onChange={(isOn) => change({ counts: isOn || undefined })}
        />
      )}
    </>
  );
}

export function Options(): JSX.Element {
  const { challenge } = state.value;
  const toggle = (): void => {
    checkpoint();
    change({ challenge: challenge ? undefined : true });
  };
  return (
    <Action
      label={challenge ? "Give up the challenge" : "Make this a challenge, without help"}
      onClick={toggle}
    />
  );
}

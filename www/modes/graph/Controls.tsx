import type { JSX } from "preact";
import { change, state } from "../../state/state";
import { Toggle } from "../../widgets/fields";
import { Stop } from "../../widgets/Stop";
import { geodesic, growth } from "./study";

export function Controls(): JSX.Element {
  const { springs = 100, dimensions } = state.value;
  return (
    <div class="player morph">
      Grid
      <input
        type="range"
        aria-label="From grid to springs"
        min={0}
        max={100}
        value={springs}
        onInput={({ currentTarget: { valueAsNumber } }) =>
          change({ springs: valueAsNumber < 100 ? valueAsNumber : undefined })
        }
      />
      Springs
      <Toggle
        label="3D"
        checked={dimensions === 3}
        onChange={(isOn) => change({ dimensions: isOn ? 3 : undefined, turn: undefined })}
      />
      {dimensions === 3 && <span class="note">Drag the graph to turn it.</span>}
    </div>
  );
}

export function Offers(): JSX.Element {
  return <Stop queries={[geodesic, growth]} />;
}

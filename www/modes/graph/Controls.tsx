import type { JSX } from "preact";
import { Action, Toggle } from "../../widgets/fields";
import { Stop } from "../../widgets/Stop";
import type { Study } from "./study";

export function Controls({
  study: {
    context: { own, change },
  },
}: {
  study: Study;
}): JSX.Element {
  const { springs = 100, dimensions } = own.value;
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
          change({ own: { springs: valueAsNumber < 100 ? valueAsNumber : undefined } }, "springs")
        }
      />
      Springs
      <Toggle
        label="3D"
        checked={dimensions === 3}
        onChange={(isOn) => change({ own: { dimensions: isOn ? 3 : undefined, turn: undefined } })}
      />
      {dimensions === 3 && <span class="note">Drag the graph to turn it.</span>}
    </div>
  );
}

export function Offers({ study: { context, geodesic, growth } }: { study: Study }): JSX.Element {
  const { hidesTour } = context.own.value;
  return (
    <>
      {context.state.value.tour?.isBrought && (
        <Action
          label={hidesTour ? "Show the tour" : "Hide the tour"}
          onClick={() => context.change({ own: { hidesTour: !hidesTour } })}
        />
      )}
      <Stop queries={[geodesic, growth]} />
    </>
  );
}

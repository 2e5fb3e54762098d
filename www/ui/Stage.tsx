import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { boardView } from "./boardView";
import { graphView } from "./graphView";
import { DegreeLegend, PartNote, StepLegend } from "./Legends";
import { pointingInWords } from "./pointing";
import { enlarged, View, type ViewName } from "./View";

/** The one view that a narrow screen shows. */
const chosen = signal<ViewName>("board");

export function ViewSwitch(): JSX.Element {
  const choice = (name: ViewName, label: string): JSX.Element => (
    <label>
      <input
        type="radio"
        name="view"
        checked={chosen.value === name}
        onChange={() => {
          chosen.value = name;
        }}
      />
      {label}
    </label>
  );
  return (
    <fieldset class="switch views" aria-label="View">
      {choice("board", "Board")}
      {choice("graph", "Graph")}
    </fieldset>
  );
}

export function Stage(): JSX.Element {
  return (
    <div class="stage" data-chosen={chosen.value} data-enlarged={enlarged.value}>
      <View name="board" view={boardView} description="The board, with the tour drawn on it.">
        <StepLegend />
        <span class="pointing" aria-live="polite">
          {pointingInWords}
        </span>
      </View>
      <View
        name="graph"
        view={graphView}
        description="The same squares as a spring graph, coloured by degree."
      >
        <DegreeLegend />
        <PartNote />
      </View>
    </div>
  );
}

import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { mode } from "../app/stage";
import { state } from "../app/state";
import { boardView } from "./boardView";
import { Switch } from "./fields";
import { graphView } from "./graphView";
import { BoardLegend, DegreeLegend, PartNote } from "./Legends";
import { pointingInWords } from "./pointing";
import { enlarged, View, type ViewName } from "./View";

/** The one view that a narrow screen shows. */
const chosen = signal<ViewName>("board");

const isGraphHidden = computed(() => state.value.mode === "play" && state.value.graph === false);

export function ViewSwitch(): JSX.Element | null {
  if (isGraphHidden.value) return null;
  return <Switch label="View" chosen={chosen} choices={{ board: "Board", graph: "Graph" }} />;
}

export function Stage(): JSX.Element {
  const { Tools } = mode.value;
  return (
    <div
      class="stage"
      data-chosen={isGraphHidden.value ? "board" : chosen.value}
      data-enlarged={isGraphHidden.value ? "board" : enlarged.value}
    >
      <View name="board" view={boardView} description="The board, with the tour drawn on it.">
        {Tools && <Tools />}
        <BoardLegend />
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

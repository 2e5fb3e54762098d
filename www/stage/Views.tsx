import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { stableComputed } from "../engine/stable";
import { chosenView } from "../state/state";
import { boundTo, Switch } from "../widgets/fields";
import { boardView } from "./boardView";
import { graphView } from "./graphView";
import { BoardLegend, DegreeLegend, PartNote } from "./Legends";
import { moveInWords, pointingInWords } from "./pointing";
import { mode } from "./stage";
import { enlarged, View } from "./View";

const aside = computed(() => mode.value.aside?.value);
const isGraphHidden = computed(() => mode.value.hidesGraph?.value === true);
const choices = stableComputed(
  (): Record<string, string> => ({
    board: "Board",
    ...(!isGraphHidden.value && { graph: "Graph" }),
    ...(aside.value && { aside: aside.value.name }),
  }),
);
const onOffer = computed(() =>
  mode.value.isBoardless ? "aside" : chosenView.value in choices.value ? chosenView.value : "board",
);

function ViewSwitch(): JSX.Element | null {
  if (mode.value.isBoardless || Object.keys(choices.value).length < 2) return null;
  return (
    <Switch label="View" {...boundTo(chosenView)} value={onOffer.value} choices={choices.value} />
  );
}

export function Stage(): JSX.Element {
  const { Tools, Beneath } = mode.value;
  const isBoardAlone = isGraphHidden.value && enlarged.value !== undefined;
  const isGraphInFront = !isGraphHidden.value && (enlarged.value ?? onOffer.value) === "graph";
  const pointingNote = (
    <span class="pointing" aria-live="polite">
      {pointingInWords}
    </span>
  );
  return (
    <div
      class="stage"
      data-chosen={onOffer.value}
      data-enlarged={isBoardAlone ? "board" : enlarged.value}
      data-hides-graph={isGraphHidden.value || undefined}
    >
      <View
        name="board"
        view={boardView}
        Beneath={Beneath}
        description="The board, with the tour drawn on it."
        note={!isGraphInFront && pointingNote}
      >
        {Tools && <Tools />}
        <BoardLegend />
      </View>
      <View
        name="graph"
        view={graphView}
        description="The same squares as a spring graph, coloured by degree."
        Beneath={PartNote}
        note={isGraphInFront && pointingNote}
      >
        <DegreeLegend />
      </View>
      <span class="spoken" aria-live="polite">
        {moveInWords}
      </span>
      {aside.value && (
        <section class="aside" aria-label={aside.value.name} tabIndex={0}>
          <aside.value.Content />
        </section>
      )}
      <ViewSwitch />
    </div>
  );
}

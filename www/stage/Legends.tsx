import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { PALETTES } from "../draw/palette";
import { stableComputed } from "../engine/stable";
import { figure, nameOf, sizeOf } from "../model/phrases";
import { state } from "../state/state";
import { Degree } from "../widgets/Degree";
import { graphArea, graphPicture, graphStatus } from "./graph";
import { theme } from "./screen";
import { exhibit, mode } from "./stage";
import { detail } from "./viewport";

/** The steps at the two ends of the colour ramp. */
const stepRange = stableComputed((): number[] | undefined => {
  const [route, patch] = [exhibit.value?.route, detail.value];
  if (!patch) return route && [1, route.length];
  const steps = patch.kind === "lines" ? patch.steps : patch.firstSteps;
  return steps.length > 0 ? [steps[0] + 1, steps[steps.length - 1] + 1] : undefined;
});

const tintNames = stableComputed(() => exhibit.value?.tintNames);

const farthest = computed(() => exhibit.value?.heat?.farthest);

function Ramp({ colours }: { colours: string[] }): JSX.Element {
  const stops = colours.filter((_, index) => index % 51 === 0);
  return <span class="ramp" style={{ background: `linear-gradient(to right, ${stops})` }} />;
}

export function BoardLegend(): JSX.Element {
  if (farthest.value !== undefined) {
    return (
      <span class="legend">
        Moves 0 <Ramp colours={PALETTES[theme.value].heat} /> {figure(farthest.value)}
      </span>
    );
  }
  if (!tintNames.value) return <StepLegend />;
  return (
    <span class="legend">
      {tintNames.value.map(([tint, name]) => (
        <span key={name} class="tint" style={{ "--tint": PALETTES[theme.value].tints[tint] }}>
          {name}
        </span>
      ))}
    </span>
  );
}

function StepLegend(): JSX.Element | null {
  if (!stepRange.value || !mode.value.hasPlayer) return null;
  const countsMoves = exhibit.peek()?.countsMoves === true;
  const [first, last] = stepRange.value.map((step) => step - Number(countsMoves));
  return (
    <span class="legend">
      {countsMoves ? "Move" : "Step"} {figure(first)}
      <Ramp colours={PALETTES[theme.value].ramp} />
      {figure(last)}
    </span>
  );
}

const degrees = computed(() => graphPicture.value?.degrees);
/** The last graph's degrees stay for the moment between two graphs. */
const degreesInUse = stableComputed<number[] | undefined>((last) =>
  degrees.value
    ? [0, 1, 2, 3, 4, 5, 6, 7, 8].filter((degree) => degrees.value?.includes(degree))
    : last,
);

export function DegreeLegend(): JSX.Element {
  return (
    <span class="legend">
      Degree
      {degreesInUse.value?.map((degree) => (
        <Degree key={degree} degree={degree} />
      ))}
      {graphStatus.value === "slow" && <span>settling…</span>}
    </span>
  );
}

/** Says which squares the graph shows, if not all. */
export function PartNote(): JSX.Element | null {
  const [area, board] = [graphArea.value, exhibit.value?.board];
  if (!area || !board || (area[2] === board.rows && area[3] === board.cols)) return null;
  const [top, left, rows, cols] = area;
  const name = (row: number, col: number): string => nameOf(board, [row, col], state.value.names);
  return (
    <span class="part">
      Part of the board: the {sizeOf({ rows, cols })} in the middle of the view, {name(top, left)}{" "}
      to {name(top + rows - 1, left + cols - 1)}.
    </span>
  );
}

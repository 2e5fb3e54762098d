import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Offset } from "#wasm";
import { PALETTES, shadeOf } from "../../draw/palette";
import { ARROWS } from "../../input/keys";
import { seenFrom, turnedBy } from "../../model/projection";
import { theme } from "../../stage/screen";
import { change, state } from "../../state/state";
import { SOLID, visit, voyage } from "./game";

/** From here no corner hides another. */
const FIRST_TURN: Offset = [52, 40];
const RADIUS = 90;
const PIXELS_PER_KEY = 20;
const POINTS = Float32Array.from(SOLID.positions);
const EDGES = SOLID.neighbours.flatMap((near, from) =>
  near.filter((to) => from < to).map((to) => [from, to]),
);

export function Solid(): JSX.Element {
  const turn = state.value.turn ?? FIRST_TURN;
  const { positions, frame, depths = POINTS } = seenFrom(POINTS, turn);
  const { path, onward, kept } = voyage.value;
  const grip = useRef<{ turn: Offset; x: number; y: number } | undefined>(undefined);
  const at = (corner: number): number[] =>
    [0, 1].map((axis) => (positions[2 * corner + axis] * RADIUS) / frame[2]);
  const colour = (step: number): string =>
    PALETTES[theme.value].ramp[shadeOf(step, SOLID.neighbours.length)];
  const stepAlong = (ends: number[]): number | undefined => {
    const [first, last] = ends.map((end) => path.indexOf(end)).sort((a, b) => a - b);
    const closes = kept === SOLID.neighbours.length && last - first === kept - 1;
    return first >= 0 && (last - first === 1 || closes) ? last : undefined;
  };
  const onKey = (event: KeyboardEvent, corner: number): void => {
    const arrow = ARROWS[event.key];
    if (arrow)
      change({ turn: turnedBy(turn, arrow[0] * PIXELS_PER_KEY, arrow[1] * PIXELS_PER_KEY) });
    else if (event.key === "Enter" || event.key === " ") visit(corner);
    else return;
    event.preventDefault();
  };
  const onMove = ({ buttons, clientX, clientY }: PointerEvent): void => {
    if (!buttons) grip.current = undefined;
    if (grip.current)
      change({
        turn: turnedBy(grip.current.turn, clientY - grip.current.y, clientX - grip.current.x),
      });
  };
  return (
    <svg
      class="solid"
      viewBox="-100 -100 200 200"
      onPointerMove={onMove}
      onPointerDown={({ clientX: x, clientY: y }) => {
        grip.current = { turn, x, y };
      }}
    >
      <title>A dodecahedron. Drag it, or use the arrow keys, to turn it.</title>
      {EDGES.map(([from, to]) => {
        const [step, nearness] = [stepAlong([from, to]), (depths[from] + depths[to] + 2) / 4];
        const style =
          step === undefined ? {} : { stroke: colour(step), strokeWidth: 1 + 1.2 * nearness };
        return (
          <path
            key={`${from} ${to}`}
            d={`M${at(from)}L${at(to)}`}
            style={{ ...style, opacity: 0.3 + 0.7 * nearness }}
          />
        );
      })}
      {SOLID.neighbours.map((_, corner) => {
        const [step, isOnward] = [path.indexOf(corner), path.length > 0 && onward.includes(corner)];
        return (
          // biome-ignore lint/a11y/useSemanticElements: SVG has no button
          <g
            key={corner}
            role="button"
            tabindex={0}
            class={isOnward ? "onward" : undefined}
            aria-label={`Corner ${corner + 1}${step >= 0 ? `, step ${step + 1}` : isOnward ? ", one edge away" : ""}`}
            transform={`translate(${at(corner)}) scale(${1 + 0.25 * depths[corner]})`}
            onClick={() => visit(corner)}
            onKeyDown={(event) => onKey(event, corner)}
          >
            <circle r={5.5} style={step >= 0 ? { stroke: colour(step) } : undefined} />
            {step >= 0 && <text y={2}>{step + 1}</text>}
          </g>
        );
      })}
    </svg>
  );
}

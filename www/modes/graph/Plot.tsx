import { useSignal } from "@preact/signals";
import type { JSX } from "preact";

const [WIDTH, HEIGHT] = [300, 132];
const MARGIN = { left: 34, right: 8, top: 8, bottom: 20 };
/** A dot on the lowest rule reaches this far below it. */
const DOT_ROOM = 3;

export interface Sample {
  side: number;
  /** Absent where there is no value. */
  height?: number;
  /** Where a formula puts it. */
  expected?: number;
  /** The exact value, in words. */
  words: string;
}

interface Props {
  title: string;
  samples: Sample[];
  /** The side that is marked. */
  current?: number;
  tickName: (height: number) => string;
  onChoose: (side: number) => void;
}

/** At most five whole numbers, evenly spaced, that span the heights. */
function ticksOver(heights: number[]): number[] {
  const [least, most] = heights.length > 0 ? [Math.min(...heights), Math.max(...heights)] : [0, 1];
  const step = [1, 2, 3, 5, 10, 20, 50].find((step) => 4 * step >= most - least) ?? 100;
  const first = Math.floor(least / step);
  return Array.from(
    { length: Math.max(1, Math.ceil(most / step) - first) + 1 },
    (_, index) => (first + index) * step,
  );
}

/** A figure against n. Pointing gives its exact value, and a click chooses that board. */
export function Plot({ title, samples, current, tickName, onChoose }: Props): JSX.Element {
  const pointed = useSignal<number>();
  const ticks = ticksOver(samples.flatMap(({ height }) => height ?? []));
  const pitch = (WIDTH - MARGIN.left - MARGIN.right) / samples.length;
  const x = (side: number): number => MARGIN.left + (side - samples[0].side + 0.5) * pitch;
  const y = (height: number): number =>
    HEIGHT -
    MARGIN.bottom -
    ((height - ticks[0]) / (ticks[ticks.length - 1] - ticks[0])) *
      (HEIGHT - MARGIN.top - MARGIN.bottom);
  /** Nothing on the axes and their labels. */
  const sideAt = ({ clientX, clientY, currentTarget }: MouseEvent): number | undefined => {
    const toPlot = (currentTarget as SVGSVGElement).getScreenCTM()?.inverse();
    const point = new DOMPoint(clientX, clientY).matrixTransform(toPlot);
    if (point.y > HEIGHT - MARGIN.bottom + DOT_ROOM) return undefined;
    return samples[Math.floor((point.x - MARGIN.left) / pitch)]?.side;
  };
  const choose = (side?: number): void => {
    if (side !== undefined) onChoose(side);
  };
  const marked = samples.find(({ side }) => side === current);
  const told = samples.find(({ side }) => side === pointed.value) ?? marked;
  const curve = samples.flatMap(({ side, expected }) =>
    expected === undefined ? [] : `${x(side)},${y(expected)}`,
  );
  return (
    <>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the slider and the table do the same by keys */}
      <svg
        class="plot"
        role="img"
        aria-label={title}
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        onPointerMove={(event) => {
          pointed.value = sideAt(event);
        }}
        onPointerLeave={() => {
          pointed.value = undefined;
        }}
        onClick={(event) => choose(sideAt(event))}
      >
        {marked && (
          <rect
            class="current"
            x={x(marked.side) - pitch / 2}
            y={0}
            width={pitch}
            height={HEIGHT - MARGIN.bottom}
          />
        )}
        {ticks.map((tick) => (
          <g key={tick}>
            <path class="rule" d={`M${MARGIN.left} ${y(tick)}H${WIDTH - MARGIN.right}`} />
            <text x={MARGIN.left - 4} y={y(tick) + 3.5} text-anchor="end">
              {tickName(tick)}
            </text>
          </g>
        ))}
        <polyline class="formula" points={curve.join(" ")} />
        {samples.map(({ side, height }) => (
          <g key={side}>
            {height !== undefined && (
              <circle cx={x(side)} cy={y(height)} r={side === told?.side ? 4 : 2.4} />
            )}
            {side % 3 === 2 && (
              <text x={x(side)} y={HEIGHT - 6} text-anchor="middle">
                {side}
              </text>
            )}
          </g>
        ))}
      </svg>
      <p class="reading">
        {told?.words ??
          (current ? `n = ${current} is beyond the plot.` : "Only full square boards are plotted.")}
      </p>
    </>
  );
}

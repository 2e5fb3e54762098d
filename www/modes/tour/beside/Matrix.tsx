import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { edges } from "#whole";
import { cellOf, squareOf } from "../../../model/cells";
import { figure, nameOf } from "../../../model/phrases";
import { pointed, state } from "../../../state/state";
import { shownExhibit } from "../shown";

const MOST_SQUARES = 2_500;
const MOST_NAMES = 16;

const board = computed(() => shownExhibit.value?.board ?? state.value.board);
const size = computed(() => board.value.rows * board.value.cols);

/** A mark on each side of the diagonal. */
const marks = (a: number, b: number): string => `M${a} ${b}h1v1h-1zM${b} ${a}h1v1h-1z`;

const allMoves = computed(() => {
  const cells = edges(board.value);
  return Array.from({ length: cells.length / 2 }, (_, edge) =>
    marks(cells[2 * edge], cells[2 * edge + 1]),
  ).join("");
});

const tourMoves = computed(() => {
  const { trail, closed } = shownExhibit.value?.route ?? {};
  const path = [...(trail?.path ?? [])];
  return path
    .slice(closed ? 0 : 1)
    .map((cell, step) => marks(cell, path.at(closed ? step - 1 : step) ?? cell))
    .join("");
});

function pointAlongRow({ currentTarget, clientY }: PointerEvent): void {
  const { top, height } = (currentTarget as Element).getBoundingClientRect();
  const cell = Math.floor(((clientY - top) / height) * size.peek());
  pointed.value = cell >= 0 && cell < size.peek() ? squareOf(board.peek(), cell) : undefined;
}

function Cross(): JSX.Element | null {
  const cell = pointed.value && cellOf(board.value, pointed.value);
  return cell === undefined ? null : (
    <path class="cross" d={`M0 ${cell}h${size.value}v1H0zM${cell} 0h1v${size.value}h-1z`} />
  );
}

export function Matrix(): JSX.Element {
  const side = size.value;
  if (side > MOST_SQUARES)
    return <p>The matrix is drawn up to {figure(MOST_SQUARES)} squares. Try a smaller board.</p>;
  const { rows, cols } = board.value;
  const stride = side <= MOST_NAMES ? 1 : cols * Math.ceil(rows / MOST_NAMES);
  const named = Array.from({ length: Math.ceil(side / stride) }, (_, index) => index * stride);
  const margin = side / 12;
  return (
    <>
      <h2>The adjacency matrix</h2>
      <svg
        class="matrix"
        role="img"
        aria-label="The adjacency matrix"
        viewBox={`${-margin} 0 ${side + margin} ${side}`}
        font-size={side / 36}
      >
        <path
          class="rules"
          d={named.map((cell) => `M0 ${cell}H${side}M${cell} 0V${side}`).join("")}
        />
        <Cross />
        <path class="moves" d={allMoves.value} />
        <path class="taken" d={tourMoves.value} />
        {named.map((cell) => (
          <text key={cell} x={-side / 90} y={cell + 0.5 + side / 70}>
            {nameOf(board.value, squareOf(board.value, cell), state.value.names)}
          </text>
        ))}
        <rect
          width={side}
          height={side}
          onPointerMove={pointAlongRow}
          onPointerDown={pointAlongRow}
        />
      </svg>
      <p class="note">
        A row and a column for each square, and a mark where two are a move apart.{" "}
        <span class="accent">The tour</span> takes two in each row. Point at a row, or at the board.
      </p>
    </>
  );
}

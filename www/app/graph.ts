// The graph that is on show: which squares, their edges, and where the springs have put them.

import { batch, computed, effect, signal } from "@preact/signals";
import { type Area, maxLayoutSquares, type PackedBoard } from "#wasm";
import { boundsOf } from "../draw/graph";
import type { GraphPicture, Point } from "../draw/scene";
import { isImminent, query, resultOf } from "../engine/query";
import { workers } from "../engine/workers";
import { glide } from "./glide";
import { boardCamera, boardOnScreen } from "./sight";
import { exhibit } from "./stage";
import { state } from "./state";
import { isSame, steady } from "./steady";

/** The side of the part that stands for a board too large to lay out. */
const PART_SIDE = 16;
/** On a board's own grid, a knight's move is about this many squares long. */
const SQUARES_PER_MOVE = 2.2;

/** False while the graph's view is hidden, which spares the work. */
export const isGraphVisible = signal(false);

const subject = steady<[PackedBoard, Area] | undefined>(() => {
  const board = exhibit.value?.board;
  if (!board || !isGraphVisible.value) return undefined;
  // The board comes first: with few cores, the graph's work would hold its picture up.
  if (boardCamera.value && boardOnScreen.value !== board) return undefined;
  if (board.rows * board.cols <= maxLayoutSquares()) return [board, [0, 0, board.rows, board.cols]];
  const [row, col] = state.value.view ?? [board.rows / 2, board.cols / 2];
  const [top, rows] = partAround(row, board.rows);
  const [left, cols] = partAround(col, board.cols);
  return [board, [top, left, rows, cols]];
});

/** The part moves in strides, so that panning the board does not shake the graph. */
function partAround(middle: number, side: number): [first: number, length: number] {
  const [length, stride] = [Math.min(side, PART_SIDE), PART_SIDE / 2];
  const first = Math.round(middle / stride) * stride - stride;
  return [Math.max(0, Math.min(first, side - length)), length];
}

const sketched = query(workers.graph, "sketch", () => subject.value);
const settled = query(workers.graph, "settle", () => subject.value);
const traced = query(workers.graph, "look", () => {
  const route = exhibit.value?.route;
  return subject.value && route ? [subject.value[0], route.trail, subject.value[1]] : undefined;
});

/** Where the nodes are now, and the drawing that the view is fitted to. */
const placement = signal<{ positions: Float32Array; frame: Float32Array }>();
let stopGliding = (): void => {};

const rest = computed(() => resultOf(settled.inquiry.value));
/** The last drawing. When only holes change, the nodes go on from there and not from the grid. */
let last: { area: Area; positions: Float32Array } | undefined;

effect(() => {
  const area = subject.value?.[1];
  if (!area) return;
  const from =
    last && isSame(last.area, area) ? withoutGaps(last.positions) : gridPositions(area[2], area[3]);
  const show = (positions: Float32Array): void => {
    last = { area, positions };
    placement.value = { positions, frame: positions };
  };
  show(from);
  if (!rest.value) return;
  stopGliding = glide(from, rest.value, show);
  return stopGliding;
});

/** A node that was a hole comes in at the middle. */
function withoutGaps(positions: Float32Array): Float32Array {
  const { x, y, width, height } = boundsOf(positions);
  const middle = [x + width / 2, y + height / 2];
  return positions.map((place, index) => (Number.isNaN(place) ? middle[index % 2] : place));
}

function gridPositions(rows: number, cols: number): Float32Array {
  const positions = new Float32Array(2 * rows * cols);
  for (let node = 0; node < rows * cols; node++) {
    positions[2 * node] = (node % cols) / SQUARES_PER_MOVE;
    positions[2 * node + 1] = Math.floor(node / cols) / SQUARES_PER_MOVE;
  }
  return positions;
}

export const graphPicture = steady<GraphPicture | undefined>(() => {
  const [sketch, lines] = [resultOf(sketched.inquiry.value), traced.inquiry.value];
  if (!subject.value || !sketch || !placement.value || isImminent(lines)) return undefined;
  const { positions } = placement.value;
  return { area: subject.value[1], ...sketch, positions, lines: resultOf(lines) };
});
export const graphFrame = computed(() => placement.value?.frame);
export const graphArea = computed(() => subject.value?.[1]);
export const graphStatus = computed(() => settled.inquiry.value?.status);

/** The corners of the view, which no node may be pushed out of. */
type Room = [least: Point, greatest: Point];

/** After the pointer stops, the springs go on giving for this many sweeps. */
const SWEEPS_AFTER_A_PULL = 25;
let grip:
  | { args: [node: number, x: number, y: number]; room: Room; sweepsLeft: number }
  | undefined;

/** Pins a node to a place. One call is in flight at a time, always for the latest place. */
export function pullNode(node: number, [x, y]: Point, room: Room): void {
  if (graphStatus.peek() !== "answered") return;
  const isIdle = !grip;
  grip = { args: [node, x, y], room, sweepsLeft: SWEEPS_AFTER_A_PULL };
  stopGliding();
  if (isIdle) sweep(subject.peek());
}

function sweep(pulled: unknown): void {
  const release = (): void => {
    grip = undefined;
  };
  if (!grip || grip.sweepsLeft-- === 0 || subject.peek() !== pulled) {
    release();
    return;
  }
  const [least, greatest] = grip.room;
  const inRoom = (place: number, index: number): number =>
    Math.max(least[index % 2], Math.min(greatest[index % 2], place));
  workers.graph.call("pull", grip.args, {
    failed: release,
    done: (positions) =>
      batch(() => {
        const frame = placement.peek()?.frame;
        if (positions && frame && subject.peek() === pulled)
          placement.value = { positions: positions.map(inRoom), frame };
        requestAnimationFrame(() => sweep(pulled));
      }),
  });
}

// The graph that is on show: which squares, their edges, and where the springs have put them.

import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { type Area, maxLayoutSquares, type PackedBoard } from "#wasm";
import type { GraphPicture, Point } from "../draw/scene";
import { isImminent, query, resultOf } from "../engine/query";
import { stableComputed } from "../engine/stable";
import { isSame } from "../model/equality";
import {
  blend,
  FIRST_TURN,
  gridPositions,
  inDimensions,
  type Projection,
  seenFrom,
} from "../model/projection";
import type { Display } from "./display";
import { glide } from "./glide";
import type { Viewport } from "./viewport";

/** The side of the part that stands for a board too large to lay out. */
const PART_SIDE = 16;
/** A larger graph waits until the slider or the brush has rested. */
const MOST_NODES_AT_ONCE = 10_000;
const REST_MS = 250;
/** After the pointer stops, the springs go on giving for this many sweeps. */
const SWEEPS_AFTER_A_PULL = 25;

/** The corners of the view, which no node may be pushed out of. */
type Room = [least: Point, greatest: Point];

export interface Graph {
  /** False while the graph's view is hidden, which spares the work. */
  isVisible: Signal<boolean>;
  /** True while a picture of it may be asked for, though its view is hidden. */
  isWanted: Signal<boolean>;
  picture: ReadonlySignal<GraphPicture | undefined>;
  /** The points that the view is fitted to. */
  frame: ReadonlySignal<Float32Array | undefined>;
  area: ReadonlySignal<Area | undefined>;
  isSlow: ReadonlySignal<boolean>;
  canPull: ReadonlySignal<boolean>;
  pullNode: (node: number, place: Point, room: Room) => void;
}

/** The part moves in strides, so that panning the board does not shake the graph. */
function partAround(middle: number, side: number): [first: number, length: number] {
  const [length, stride] = [Math.min(side, PART_SIDE), PART_SIDE / 2];
  const first = Math.round(middle / stride) * stride - stride;
  return [Math.max(0, Math.min(first, side - length)), length];
}

export function createGraph(display: Display, viewport: Viewport): Graph {
  const {
    store: { state },
    engine: { workers },
    mode,
    exhibit,
  } = display;
  const [isVisible, isWanted] = [signal(false), signal(false)];

  const boardAtRest = signal<PackedBoard>();
  const boardOnStage = computed(() => exhibit.value?.board);
  effect(() => {
    const board = boardOnStage.value;
    const timer = setTimeout(() => {
      boardAtRest.value = board;
    }, REST_MS);
    return () => clearTimeout(timer);
  });

  const subject = stableComputed<[PackedBoard, Area] | undefined>(() => {
    const board = boardOnStage.value;
    if (!board || !(isVisible.value || isWanted.value)) return undefined;
    // The board comes first: with few cores, the graph's work would hold its picture up.
    if (viewport.camera.value && viewport.boardOnScreen.value !== board) return undefined;
    const squares = board.rows * board.cols;
    if (squares <= maxLayoutSquares())
      return squares <= MOST_NODES_AT_ONCE || boardAtRest.value === board
        ? [board, [0, 0, board.rows, board.cols]]
        : undefined;
    const [row, col] = state.value.view ?? [board.rows / 2, board.cols / 2];
    const [top, rows] = partAround(row, board.rows);
    const [left, cols] = partAround(col, board.cols);
    return [board, [top, left, rows, cols]];
  });

  const shaping = computed(() => mode.value.graphShape?.value);
  const dimensions = computed(() => shaping.value?.dimensions ?? 2);
  const springiness = computed(() => shaping.value?.springiness ?? 1);
  const turn = computed(() => shaping.value?.turn ?? FIRST_TURN);

  const sketched = query(workers.graph, "sketch", () => subject.value);
  const layout = query(
    workers.graph,
    "layOut",
    () => subject.value && [...subject.value, dimensions.value],
  );
  const traced = query(workers.graph, "look", () => {
    const route = exhibit.value?.route;
    return subject.value && route ? [subject.value[0], route.trail, subject.value[1]] : undefined;
  });

  /** Where the springs have the nodes now. Once one is pulled, the view stays fitted to `frame`. */
  const placement = signal<{
    points: Float32Array;
    dimensions: number;
    area: Area;
    frame?: Float32Array;
  }>();
  let stopGliding = (): void => {};

  const rest = computed(() => resultOf(layout.inquiry.value));

  effect(() => {
    const [area, count] = [subject.value?.[1], dimensions.value];
    if (!area) return;
    // When only holes change, the nodes go on from where they were and not from the grid.
    const last = placement.peek();
    const from =
      last && isSame(last.area, area)
        ? inDimensions(last.points, last.dimensions, count)
        : gridPositions(area[2], area[3], count);
    const show = (points: Float32Array): void => {
      placement.value = { points, dimensions: count, area };
    };
    show(from);
    if (rest.value?.length !== from.length) return;
    stopGliding = glide(from, rest.value, show);
    return stopGliding;
  });

  const projection = computed((): Projection | undefined => {
    if (!placement.value) return undefined;
    const { points, dimensions: count, area, frame } = placement.value;
    const share = springiness.value;
    const positions =
      share < 1 ? blend(gridPositions(area[2], area[3], count), points, share) : points;
    return count === 3
      ? seenFrom(positions, turn.value)
      : { positions, frame: (share === 1 && frame) || positions };
  });

  const picture = stableComputed<GraphPicture | undefined>(() => {
    const [sketch, lines] = [resultOf(sketched.inquiry.value), traced.inquiry.value];
    if (!subject.value || !sketch || !projection.value || isImminent(lines)) return undefined;
    const { positions, depths } = projection.value;
    return { area: subject.value[1], ...sketch, positions, depths, lines: resultOf(lines) };
  });
  const canPull = computed(() => dimensions.value === 2 && springiness.value === 1);

  let grip:
    | { args: [node: number, x: number, y: number]; room: Room; sweepsLeft: number }
    | undefined;

  /** Pins a node to a place. One call is in flight at a time, always for the latest place. */
  function pullNode(node: number, [x, y]: Point, room: Room): void {
    if (!rest.peek()) return;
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
          const last = placement.peek();
          if (positions && last && subject.peek() === pulled && canPull.peek())
            placement.value = {
              ...last,
              points: positions.map(inRoom),
              frame: last.frame ?? last.points,
            };
          requestAnimationFrame(() => sweep(pulled));
        }),
    });
  }

  return {
    isVisible,
    isWanted,
    picture,
    frame: computed(() => projection.value?.frame),
    area: computed(() => subject.value?.[1]),
    isSlow: layout.isSlow,
    canPull,
    pullNode,
  };
}

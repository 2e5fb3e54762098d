// Everything that a worker can be asked to do. A job returns its result, or a task that will.

import * as wasm from "#wasm";
import { paintBoard } from "../draw/board";
import { onCanvas } from "../draw/canvas";
import { paintGraph } from "../draw/graph";

let springs: wasm.Springs | undefined;

/** Lays out an area, and keeps the springs for `pull`. */
function settle(board: wasm.PackedBoard, area: wasm.Area): wasm.Working<Float32Array> {
  const task = wasm.settle(board, area);
  const advance = task.advance.bind(task);
  return Object.assign(task as wasm.Task, {
    advance(): Float32Array | undefined {
      const settled = advance();
      if (!settled) return undefined;
      springs?.free();
      springs = settled;
      return springs.positions();
    },
  });
}

function pull(node: number, x: number, y: number): Float32Array | undefined {
  springs?.pull(node, x, y);
  return springs?.positions();
}

export const jobs = {
  find: wasm.find,
  findLongest: wasm.findLongest,
  watch: wasm.watch,
  mapStarts: wasm.mapStarts,
  rescue: wasm.rescue,
  look: wasm.look,
  squareAt: wasm.squareAt,
  measureDiameter: wasm.measureDiameter,
  sketch: wasm.sketch,
  settle,
  pull,
  paintBoard: onCanvas(paintBoard),
  paintGraph: onCanvas(paintGraph),
};

export type Job = keyof typeof jobs;
export type Arguments<J extends Job> = Parameters<(typeof jobs)[J]>;
export type Outcome<J extends Job> =
  ReturnType<(typeof jobs)[J]> extends wasm.Working<infer T> ? T : ReturnType<(typeof jobs)[J]>;

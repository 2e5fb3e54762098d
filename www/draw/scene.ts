// What the painters are given: plain data that can be sent to a worker.

import type { Area, Naming, PackedBoard, Patch, Sketch, Square } from "#wasm";

export type Lines = Extract<Patch, { kind: "lines" }>;
export type Field = Extract<Patch, { kind: "field" }>;

/** Squares to point at. */
export interface Mark {
  kind: "fault" | "start";
  squares: Square[];
}

/** A route, as far as it has been played. */
export interface Course {
  overview: Patch;
  first: Square;
  /** The last square, once a closed tour is complete. */
  closes?: Square;
  shown: number;
  knight?: Square;
}

export interface Scene {
  board: PackedBoard;
  course?: Course;
  marks: Mark[];
  names: Naming;
}

export interface BoardScene extends Scene {
  /** The part in view, if the overview is too coarse for it. */
  detail?: Patch;
}

/** The squares of an area as nodes, numbered row by row. */
export interface GraphPicture extends Sketch {
  area: Area;
  positions: Float32Array;
  lines?: Patch;
}

export interface GraphScene extends Scene {
  graph: GraphPicture;
}

export type Point = [x: number, y: number];

/** Where a view draws a square; nothing if it does not have that square. */
export type Placer = (row: number, col: number) => Point | undefined;

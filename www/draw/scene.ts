// What the painters are given: plain data that can be sent to a worker.

import type { Area, Candidate, Naming, PackedBoard, Patch, Sketch, Square } from "#wasm";

export type Lines = Extract<Patch, { kind: "lines" }>;
export type Field = Extract<Patch, { kind: "field" }>;

/** What a mode points at, on both views. */
export type Mark =
  | { kind: "fault" | "start" | "end" | "hint" | "left"; squares: Square[] }
  | { kind: "forced" | "doomed"; moves: [Square, Square][] }
  | { kind: "candidates"; candidates: Candidate[]; hasCounts: boolean; isFirstChosen: boolean };

/** A route, as far as it has been played. */
export interface Course {
  overview: Patch;
  first: Square;
  /** The last square, once a closed tour is complete. */
  closes?: Square;
  shown: number;
  knight?: Square;
  isThread?: boolean;
}

export interface Scene {
  board: PackedBoard;
  course?: Course;
  marks: Mark[];
  /** By cell, an index into the palette's tints, or -1. */
  tints?: Int8Array;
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

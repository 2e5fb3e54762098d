// A drawing between the board's grid and the springs' rest, and one in space as the eye sees it.

import type { Offset } from "#wasm";

/** On a board's own grid, a knight's move is about this many squares long. */
const SQUARES_PER_MOVE = 2.2;
const DEGREES_PER_PIXEL = 0.5;
const RADIANS_PER_DEGREE = Math.PI / 180;

/** A slight turn, so that a drawing in space is seen at once to be one. */
export const FIRST_TURN: Offset = [20, 25];

/** The turn after a drag of so many pixels. */
export function turnedBy([down, right]: Offset, pixelsDown: number, pixelsRight: number): Offset {
  const turned = (degrees: number, pixels: number): number =>
    Math.round(degrees + pixels * DEGREES_PER_PIXEL) % 360 || 0;
  return [turned(down, pixelsDown), turned(right, pixelsRight)];
}

/** About the origin, with `dimensions` numbers for each node. */
export function gridPositions(rows: number, cols: number, dimensions: number): Float32Array {
  const positions = new Float32Array(dimensions * rows * cols);
  for (let node = 0; node < rows * cols; node++) {
    positions[dimensions * node] = ((node % cols) - (cols - 1) / 2) / SQUARES_PER_MOVE;
    positions[dimensions * node + 1] =
      (Math.floor(node / cols) - (rows - 1) / 2) / SQUARES_PER_MOVE;
  }
  return positions;
}

/** The same points with more or fewer axes. A hole, which has no place, is put in the middle. */
export function inDimensions(points: Float32Array, had: number, wanted: number): Float32Array {
  const positions = new Float32Array((points.length / had) * wanted);
  for (let node = 0; node < points.length / had; node++) {
    for (let axis = 0; axis < Math.min(had, wanted); axis++)
      positions[wanted * node + axis] = points[had * node + axis] || 0;
  }
  return positions;
}

export function blend(from: Float32Array, to: Float32Array, share: number): Float32Array {
  if (share >= 1) return to;
  const between = new Float32Array(to.length);
  for (let index = 0; index < to.length; index++)
    between[index] = from[index] + (to[index] - from[index]) * share;
  return between;
}

export interface Projection {
  positions: Float32Array;
  /** The points that the view is fitted to. */
  frame: Float32Array;
  depths?: Float32Array;
}

/** Turns a drawing in space about the origin. Its frame holds it at every turn, so that stays still. */
export function seenFrom(points: Float32Array, [down, right]: Offset): Projection {
  const [[sinDown, cosDown], [sinRight, cosRight]] = [down, right].map((degrees) => [
    Math.sin(degrees * RADIANS_PER_DEGREE),
    Math.cos(degrees * RADIANS_PER_DEGREE),
  ]);
  const [positions, depths] = [
    new Float32Array((2 * points.length) / 3),
    new Float32Array(points.length / 3),
  ];
  let reach = 0.5;
  for (let node = 0; node < depths.length; node++) {
    const [x, y, z] = [points[3 * node], points[3 * node + 1], points[3 * node + 2]];
    const towards = z * cosRight - x * sinRight;
    positions[2 * node] = x * cosRight + z * sinRight;
    positions[2 * node + 1] = y * cosDown + towards * sinDown;
    depths[node] = towards * cosDown - y * sinDown;
    reach = Math.max(reach, Math.hypot(x, y, z) || 0);
  }
  return {
    positions,
    depths: depths.map((depth) => depth / reach),
    frame: Float32Array.of(-reach, -reach, reach, reach),
  };
}

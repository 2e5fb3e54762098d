// From a view's own units (squares, or moves) to the screen's pixels.

import type { Area } from "#wasm";
import type { Point } from "./scene";

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  x: number;
  y: number;
}

/** A point p is drawn at `p * scale + (x, y)`, on a screen of this size. */
export interface Camera extends Box {
  scale: number;
}

/** The whole of `content`, centred, at no more than `mostScale` pixels to the unit. */
export function fit(content: Box, screen: Size, margins: Point, mostScale: number): Camera {
  const room = (side: number, margin: number): number => Math.max(1, side - 2 * margin);
  const scale = Math.min(
    mostScale,
    room(screen.width, margins[0]) / content.width,
    room(screen.height, margins[1]) / content.height,
  );
  return {
    ...screen,
    scale,
    x: screen.width / 2 - (content.x + content.width / 2) * scale,
    y: screen.height / 2 - (content.y + content.height / 2) * scale,
  };
}

export function toScreen({ scale, x, y }: Camera, across: number, down: number): Point {
  return [across * scale + x, down * scale + y];
}

export function fromScreen({ scale, x, y }: Camera, [across, down]: Point): Point {
  return [(across - x) / scale, (down - y) / scale];
}

export function isOnScreen({ width, height }: Size, [x, y]: Point, margin: number): boolean {
  return x > -margin && y > -margin && x < width + margin && y < height + margin;
}

/** The squares on screen or within `margin` squares of it: at least one. */
export function visibleArea(
  camera: Camera,
  board: { rows: number; cols: number },
  margin: number,
): Area {
  const [left, top] = fromScreen(camera, [0, 0]);
  const [right, bottom] = fromScreen(camera, [camera.width, camera.height]);
  const span = (from: number, to: number, side: number): [first: number, length: number] => {
    const first = Math.max(0, Math.min(side - 1, Math.floor(from - margin)));
    return [first, Math.max(1, Math.min(side, Math.ceil(to + margin)) - first)];
  };
  const [[row, rows], [col, cols]] = [span(top, bottom, board.rows), span(left, right, board.cols)];
  return [row, col, rows, cols];
}

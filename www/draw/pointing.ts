// The square that is pointed at, and its moves. Drawn over either view, on the page's own thread.

import type { Square } from "#wasm";
import { isOnScreen } from "./camera";
import type { Easel } from "./canvas";
import type { Placer, Point } from "./scene";

export interface PointedSquare {
  square: Square;
  moves: Square[];
}

export function paintPointing(
  easel: Easel,
  { square, moves }: PointedSquare,
  place: Placer,
  radius: number,
): void {
  const { pen, palette } = easel;
  const from = place(...square);
  if (!from) return;
  for (const to of moves.map((move) => place(...move))) {
    const length = to ? Math.hypot(to[0] - from[0], to[1] - from[1]) : 0;
    if (!to || length < 2 * radius) continue;
    // The line runs from ring to ring.
    const [dx, dy] = [((to[0] - from[0]) * radius) / length, ((to[1] - from[1]) * radius) / length];
    pen.beginPath();
    pen.moveTo(from[0] + dx, from[1] + dy);
    pen.lineTo(to[0] - dx, to[1] - dy);
    pen.lineWidth = 1.5;
    pen.strokeStyle = palette.ink;
    pen.stroke();
    pen.beginPath();
    pen.arc(...to, radius, 0, 2 * Math.PI);
    pen.stroke();
  }
  paintRing(easel, from, radius, palette.ink);
}

export function paintRing(
  { pen, camera }: Easel,
  point: Point | undefined,
  radius: number,
  colour: string,
): void {
  if (!point || !isOnScreen(camera, point, 2 * radius)) return;
  pen.beginPath();
  pen.arc(...point, radius, 0, 2 * Math.PI);
  pen.lineWidth = Math.max(1.5, Math.min(4, radius / 5));
  pen.strokeStyle = colour;
  pen.stroke();
}

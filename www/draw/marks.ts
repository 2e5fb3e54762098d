// The squares that an argument points at, on either view.

import type { Easel } from "./canvas";
import { paintRing, paintStart } from "./route";
import type { Mark, Placer } from "./scene";

/** `size` is the room that a square has, in pixels. */
export function paintMarks(easel: Easel, marks: Mark[], place: Placer, size: number): void {
  for (const { kind, squares } of marks) {
    for (const square of squares) {
      const point = place(...square);
      if (kind === "start") paintStart(easel, point, Math.max(5, size * 0.17));
      else paintRing(easel, point, Math.max(3, size * 0.36), easel.palette.fault);
    }
  }
}

// What a mode points at: an argument's squares and moves, the ends, and the moves to choose from.

import type { Square } from "#wasm";
import { isOnScreen } from "./camera";
import type { Easel } from "./canvas";
import { paintRing, paintStart } from "./route";
import type { Mark, Placer, Point } from "./scene";
import { paintText } from "./text";

/** `size` is the room that a square has, in pixels. On a node, marks keep clear of its name. */
export function paintMarks(
  easel: Easel,
  marks: Mark[],
  place: Placer,
  size: number,
  isOnNodes = false,
): void {
  const { palette } = easel;
  const radius = Math.max(3, size * 0.36);
  for (const mark of marks) {
    if ("moves" in mark) {
      const isDoomed = mark.kind === "doomed";
      const [gap, width] = [
        isOnNodes ? size / 4 : isDoomed ? size / 5 : 0,
        Math.max(1.5, Math.min(5, size / 12)),
      ];
      // One red move among a line's own reds needs an edge to stand out.
      if (isDoomed) paintMoves(easel, mark.moves, place, gap, 2 * width, palette.ink);
      paintMoves(easel, mark.moves, place, gap, width, palette.fault);
    } else if (mark.kind === "candidates") {
      for (const [index, { square, onward }] of mark.candidates.entries()) {
        const isChosen = mark.isFirstChosen && index === 0;
        paintCandidate(
          easel,
          place(...square),
          mark.hasCounts ? onward : undefined,
          isChosen,
          size,
          isOnNodes,
        );
      }
    } else {
      for (const point of mark.squares.map((square) => place(...square))) {
        if (mark.kind === "fault") paintRing(easel, point, radius, palette.fault);
        else if (mark.kind === "hint") paintRing(easel, point, radius * 1.15, palette.good);
        else if (mark.kind === "left") paintCross(easel, point, radius / 2);
        else if (mark.kind === "end") paintFrame(easel, point, Math.max(6, radius * 0.95));
        else if (isOnNodes) paintRing(easel, point, size / 4 + 4, palette.ramp[0]);
        else paintStart(easel, point, Math.max(5, size * 0.17));
      }
    }
  }
}

/** Each line stops `gap` short of both its ends. */
function paintMoves(
  { pen }: Easel,
  moves: [Square, Square][],
  place: Placer,
  gap: number,
  width: number,
  colour: string,
): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = "round";
  pen.beginPath();
  for (const [from, to] of moves.map((move) => move.map((square) => place(...square)))) {
    if (!from || !to) continue;
    const share = Math.min(0.4, gap / Math.hypot(to[0] - from[0], to[1] - from[1]));
    const along = (part: number): Point => [
      from[0] + (to[0] - from[0]) * part,
      from[1] + (to[1] - from[1]) * part,
    ];
    pen.moveTo(...along(share));
    pen.lineTo(...along(1 - share));
  }
  pen.stroke();
}

function paintCandidate(
  easel: Easel,
  point: Point | undefined,
  count: number | undefined,
  isChosen: boolean,
  size: number,
  isOnNode: boolean,
): void {
  const { pen, palette } = easel;
  if (!point) return;
  if (isOnNode) paintRing(easel, point, size / 4 + 3, palette.good);
  if (isOnNode && count === undefined) return;
  const centre: Point = isOnNode ? [point[0] + size / 4 + 7, point[1] - size / 4 - 5] : point;
  const radius =
    count === undefined ? Math.max(3, size * 0.13) : Math.max(7, size * (isOnNode ? 0.17 : 0.23));
  const isFilled = isChosen || count === undefined;
  pen.beginPath();
  pen.arc(...centre, radius, 0, 2 * Math.PI);
  pen.fillStyle = isFilled ? palette.good : palette.paper;
  pen.fill();
  paintRing(easel, centre, radius, palette.good);
  if (count !== undefined)
    paintText(pen, String(count), centre, 1.35 * radius, isFilled ? palette.paper : palette.good);
}

function paintFrame({ pen, camera, palette }: Easel, point: Point | undefined, half: number): void {
  if (!point || !isOnScreen(camera, point, half)) return;
  pen.strokeStyle = palette.ink;
  pen.lineWidth = 1.5;
  pen.strokeRect(point[0] - half, point[1] - half, 2 * half, 2 * half);
}

function paintCross({ pen, palette }: Easel, point: Point | undefined, half: number): void {
  if (!point) return;
  pen.strokeStyle = palette.faintInk;
  pen.lineWidth = Math.max(1.5, half / 4);
  pen.beginPath();
  for (const slope of [1, -1]) {
    pen.moveTo(point[0] - half, point[1] - slope * half);
    pen.lineTo(point[0] + half, point[1] + slope * half);
  }
  pen.stroke();
}

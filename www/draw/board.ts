// The board's picture. Detail follows the pixels that a square gets: numbers, lines, or a field.

import { visibleArea } from "./camera";
import type { Easel } from "./canvas";
import { paintField } from "./field";
import { paintDegreeDiscs, paintDegreeField, paintDistances } from "./figures";
import { paintAxes, paintSteps } from "./labels";
import { paintCaptions, paintMarkedLines } from "./lines";
import { paintMarkedMoves, paintMarkedSquares } from "./marks";
import { placerOnBoard } from "./places";
import {
  isSparse,
  paintKnight,
  paintKnightAbove,
  paintLines,
  paintStart,
  SPARSE_WIDTH,
} from "./route";
import type { BoardScene } from "./scene";
import { paintSquares } from "./squares";

/** The marks of a diagram are as large as on squares of this many pixels. */
const DIAGRAM_SCALE = 36;

export function paintBoard(easel: Easel, scene: BoardScene): void {
  const { board, route, detail, marks } = scene;
  const { scale } = easel.camera;
  const [place, visible] = [placerOnBoard(easel.camera), visibleArea(easel.camera, board, 0)];
  const patch = detail ?? route?.overview;

  if (!scene.isDiagram) paintSquares(easel, scene, visible);
  if (scene.hasDegrees) paintDegreeField(easel, scene, visible);
  paintMarkedLines(easel, marks, place, scene.isDiagram ? DIAGRAM_SCALE : scale);
  if (scene.hasDegrees) paintDegreeDiscs(easel, scene, visible);
  paintDistances(easel, scene, visible);
  if (route && patch?.kind === "lines") {
    const least = !detail && isSparse(patch, board.rows * board.cols) ? SPARSE_WIDTH : 0;
    paintLines(easel, patch, route, place, Math.max(least, Math.min(4, 0.22 * scale ** 0.6)));
  } else if (route) {
    // The overview fills in wherever the view has outrun its detail.
    for (const field of [route.overview, detail]) {
      if (field?.kind === "field") paintField(easel, field, route.shown);
    }
  }
  paintMarkedMoves(easel, marks, place, scale);
  const isNumbered =
    route && !route.isLettered && patch?.kind === "lines" && paintSteps(easel, patch, route);
  paintMarkedSquares(easel, marks, place, scene.isDiagram ? DIAGRAM_SCALE : scale);
  paintCaptions(easel, marks, place);
  if (!scene.isDiagram) paintAxes(easel, scene, visible);

  const knight = route?.knight && place(...route.knight);
  if (route?.isLettered) {
    paintKnightAbove(easel, knight, scale * 0.45, scale * 0.22);
  } else if (isNumbered) {
    paintKnightAbove(easel, knight, scale * 0.52, 5 + scale * 0.075);
  } else if (route) {
    paintStart(easel, place(...route.first), Math.max(5, scale * 0.25));
    paintKnight(easel, knight, Math.max(20, scale * 0.9));
  }
}

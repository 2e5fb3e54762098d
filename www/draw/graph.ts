// The spring graph's picture: edges, the route over them, and nodes coloured by degree.

import { type Square, squareName } from "#wasm";
import { type Box, type Camera, isOnScreen, toScreen } from "./camera";
import type { Easel } from "./canvas";
import { paintMarkedMoves, paintMarkedSquares } from "./marks";
import { inkOnDegree } from "./palette";
import { paintKnightAbove, paintLines, paintRing } from "./route";
import type { GraphPicture, GraphScene, Placer, Point } from "./scene";
import { paintText } from "./text";

/** Below this many pixels to the move, the edges would only be a grey wash. */
const LEAST_PIXELS_FOR_EDGES = 24;
/** Smaller nodes lie so close that they would hide the route, so it goes over them. */
const LEAST_RADIUS_OVER_ROUTE = 1.5;
const LEAST_RADIUS_FOR_NAMES = 7.5;

export function nodeRadius({ scale }: Camera): number {
  return Math.max(0.7, Math.min(17, 0.22 * scale ** 0.82));
}

function nodePoint(camera: Camera, { positions }: GraphPicture, node: number): Point {
  return toScreen(camera, positions[2 * node], positions[2 * node + 1]);
}

export function squareOfNode({ area: [top, left, , cols] }: GraphPicture, node: number): Square {
  return [top + Math.floor(node / cols), left + (node % cols)];
}

export function placerOnGraph(camera: Camera, graph: GraphPicture): Placer {
  const [top, left, rows, cols] = graph.area;
  return (row, col) => {
    const node = (row - top) * cols + (col - left);
    const isThere = row >= top && row < top + rows && col >= left && col < left + cols;
    return isThere && graph.degrees[node] >= 0 ? nodePoint(camera, graph, node) : undefined;
  };
}

/** The node nearest to a point of the screen, if that is near enough to be meant. */
export function nodeAt(camera: Camera, graph: GraphPicture, [x, y]: Point): number | undefined {
  let [nearest, reach]: [number | undefined, number] = [undefined, nodeRadius(camera) + 8];
  for (let node = 0; node < graph.degrees.length; node++) {
    const point = nodePoint(camera, graph, node);
    const distance = Math.hypot(point[0] - x, point[1] - y);
    if (graph.degrees[node] >= 0 && distance < reach) [nearest, reach] = [node, distance];
  }
  return nearest;
}

export function boundsOf(positions: Float32Array): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  // A hole's NaN fails every comparison.
  for (let index = 0; index < positions.length; index += 2) {
    if (positions[index] < left) left = positions[index];
    if (positions[index] > right) right = positions[index];
    if (positions[index + 1] < top) top = positions[index + 1];
    if (positions[index + 1] > bottom) bottom = positions[index + 1];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function paintGraph(easel: Easel, scene: GraphScene): void {
  const { graph, course, marks } = scene;
  const { camera, palette } = easel;
  const [place, radius] = [placerOnGraph(camera, graph), nodeRadius(camera)];
  paintTints(easel, scene, radius);
  if (camera.scale >= LEAST_PIXELS_FOR_EDGES) paintEdges(easel, graph, course ? 0.3 : 0.6);
  if (radius < LEAST_RADIUS_OVER_ROUTE) paintNodes(easel, graph, radius);
  if (course && graph.lines?.kind === "lines") {
    paintLines(easel, graph.lines, course, place, Math.min(3, 0.16 * camera.scale ** 0.55));
  }
  paintMarkedMoves(easel, marks, place, 4 * radius);
  if (radius >= LEAST_RADIUS_OVER_ROUTE) paintNodes(easel, graph, radius);
  if (radius >= LEAST_RADIUS_FOR_NAMES) paintNames(easel, scene, radius);
  paintMarkedSquares(easel, marks, place, 4 * radius, true);
  if (!course) return;
  paintRing(easel, place(...course.first), radius + 4, palette.ramp[0]);
  paintKnightAbove(
    easel,
    course.knight && place(...course.knight),
    Math.max(18, 2.3 * radius),
    0.7 * radius,
  );
}

/** As halos, since a node's own colour is its degree. */
function paintTints(
  { pen, camera, palette }: Easel,
  { graph, tints }: GraphScene,
  radius: number,
): void {
  if (tints?.length !== graph.degrees.length) return;
  tints.forEach((tint, node) => {
    if (tint < 0) return;
    pen.beginPath();
    pen.arc(...nodePoint(camera, graph, node), 1.8 * radius, 0, 2 * Math.PI);
    pen.fillStyle = palette.tints[tint];
    pen.fill();
  });
}

function paintEdges({ pen, camera, palette }: Easel, graph: GraphPicture, opacity: number): void {
  const density = pen.getTransform().a;
  pen.strokeStyle = palette.edge;
  pen.lineWidth = 1 / density;
  pen.globalAlpha = Math.min(1, opacity * density * Math.min(1, 0.3 + camera.scale / 150));
  pen.beginPath();
  for (let end = 0; end < graph.edges.length; end += 2) {
    const from = nodePoint(camera, graph, graph.edges[end]);
    if (!isOnScreen(camera, from, 3 * camera.scale)) continue;
    pen.moveTo(...from);
    pen.lineTo(...nodePoint(camera, graph, graph.edges[end + 1]));
  }
  pen.stroke();
  pen.globalAlpha = 1;
}

function paintNodes({ pen, camera, palette }: Easel, graph: GraphPicture, radius: number): void {
  pen.strokeStyle = palette.faintInk;
  pen.lineWidth = 0.8;
  let colour: string | undefined;
  graph.degrees.forEach((degree, node) => {
    const [x, y] = nodePoint(camera, graph, node);
    if (degree < 0 || !isOnScreen(camera, [x, y], radius)) return;
    if (colour !== palette.degrees[degree]) pen.fillStyle = colour = palette.degrees[degree];
    if (radius < 2.5) {
      // At this size a square looks the same, and is far quicker.
      pen.fillRect(x - radius * 0.85, y - radius * 0.85, 1.7 * radius, 1.7 * radius);
      return;
    }
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fill();
    if (radius > 4) pen.stroke();
  });
}

function paintNames(
  { pen, camera }: Easel,
  { graph, board, names }: GraphScene,
  radius: number,
): void {
  graph.degrees.forEach((degree, node) => {
    const [x, y] = nodePoint(camera, graph, node);
    if (degree < 0 || !isOnScreen(camera, [x, y], radius)) return;
    const name = squareName(board.rows, board.cols, squareOfNode(graph, node), names).replace(
      /[() ]/g,
      "",
    );
    const size = radius * Math.min(1.05, 3.4 / name.length);
    if (size >= 7.5) paintText(pen, name, [x, y], size, inkOnDegree(degree));
  });
}

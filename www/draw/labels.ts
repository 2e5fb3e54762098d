// The text on the board: step numbers, and the names of its rows and columns.

import { type Area, fileName } from "#wasm";
import { type Camera, isOnScreen, toScreen } from "./camera";
import type { Easel } from "./canvas";
import { shadeOf } from "./palette";
import type { Lines, Scene, ShownRoute } from "./scene";
import { paintText, textWidth } from "./text";

const SMALLEST_TEXT = 9;
/** The width of a digit, as a share of the text's size. */
const DIGIT_WIDTH = 0.52;
/** A shortest walk comes to a square less often; a faulty import may do so without end. */
const MOST_BEADS_ON_A_SQUARE = 9;
const AXIS_TEXT = 12;

/** Each step's number on a bead of the line, the start's filled in. False if they do not fit. */
export function paintSteps(
  { pen, camera, palette }: Easel,
  { squares, steps }: Lines,
  { shown, countsMoves }: ShownRoute,
): boolean {
  const digits = String((steps.at(-1) ?? 0) + 1).length;
  const size = Math.min(
    19,
    Math.max(4.6 + camera.scale * 0.125, Math.min(SMALLEST_TEXT, camera.scale * 0.29)),
    (camera.scale * 0.78) / (digits * DIGIT_WIDTH),
  );
  if (size < SMALLEST_TEXT) return false;
  const height = size * (digits > 2 ? 1.25 : 1.6);
  pen.lineWidth = Math.min(1.5, size / 11);
  const widthFor = (digits: number): number =>
    Math.max(height, size * (digits * DIGIT_WIDTH + 0.45));
  const paintBead = (visit: number, x: number, y: number): void => {
    const [isStart, colour] = [steps[visit] === 0, palette.ramp[shadeOf(visit, steps.length)]];
    const number = String(steps[visit] + (countsMoves ? 0 : 1));
    const width = widthFor(number.length);
    pen.beginPath();
    pen.roundRect(x - width / 2, y - height / 2, width, height, height / 2);
    pen.fillStyle = isStart ? colour : palette.paper;
    pen.strokeStyle = colour;
    pen.fill();
    pen.stroke();
    paintText(pen, number, [x, y], size, isStart ? "#ffffff" : palette.ink);
  };
  for (const visits of visitsInView(camera, squares)) {
    const [x, y] = toScreen(camera, squares[2 * visits[0] + 1] + 0.5, squares[2 * visits[0]] + 0.5);
    // A square that is visited again has its beads side by side.
    const cols = Math.ceil(Math.sqrt(visits.length));
    const rows = Math.ceil(visits.length / cols);
    visits.forEach((visit, place) => {
      const [across, down] = [
        (place % cols) - (cols - 1) / 2,
        Math.floor(place / cols) - (rows - 1) / 2,
      ];
      if (steps[visit] < shown) paintBead(visit, x + across * widthFor(digits), y + down * height);
    });
  }
  return true;
}

/** For each square on screen, its places among `squares`. */
function visitsInView(camera: Camera, squares: Lines["squares"]): Iterable<number[]> {
  const bySquare = new Map<number, number[]>();
  for (let visit = 0; 2 * visit < squares.length; visit++) {
    const [row, col] = [squares[2 * visit], squares[2 * visit + 1]];
    if (!isOnScreen(camera, toScreen(camera, col + 0.5, row + 0.5), camera.scale)) continue;
    const key = row * 2 ** 26 + col;
    const visits = bySquare.get(key) ?? [];
    if (visits.length < MOST_BEADS_ON_A_SQUARE) visits.push(visit);
    bySquare.set(key, visits);
  }
  return bySquare.values();
}

/** Along the board's left and bottom edges, or the screen's where those are out of view. */
export function paintAxes(
  easel: Easel,
  { board, names: chosen, origin }: Scene,
  [top, left, rows, cols]: Area,
): void {
  const { pen, camera } = easel;
  const [names, [firstRow, firstCol]] = origin
    ? (["coordinates", origin] as const)
    : [chosen, [0, 0]];
  const rowName = (row: number): string =>
    String(
      { algebraic: board.rows - row, coordinates: row - firstRow, numbers: row * board.cols + 1 }[
        names
      ],
    );
  const colName = (col: number): string =>
    names === "algebraic"
      ? fileName(col)
      : names === "numbers"
        ? `+${col}`
        : String(col - firstCol);
  const [edgeX, edgeY] = toScreen(camera, 0, board.rows);

  // Ranks count from the bottom, so the round ones fall on other rows.
  const roundRow = names === "algebraic" ? board.rows : firstRow;
  const rowStride = roundStride(2 * AXIS_TEXT, camera.scale);
  for (let row = top + modulo(roundRow - top, rowStride); row < top + rows; row += rowStride) {
    const half = textWidth(pen, rowName(row), AXIS_TEXT) / 2;
    paintLabel(
      easel,
      rowName(row),
      Math.max(half + 3, edgeX - half - 6),
      toScreen(camera, 0, row + 0.5)[1],
    );
  }
  const colStride = roundStride(
    textWidth(pen, colName(left + cols - 1), AXIS_TEXT) + AXIS_TEXT,
    camera.scale,
  );
  for (let col = left + modulo(firstCol - left, colStride); col < left + cols; col += colStride) {
    const y = Math.min(camera.height - AXIS_TEXT * 0.7, edgeY + AXIS_TEXT);
    paintLabel(easel, colName(col), toScreen(camera, col + 0.5, 0)[0], y);
  }
}

function paintLabel({ pen, palette }: Easel, text: string, x: number, y: number): void {
  const width = textWidth(pen, text, AXIS_TEXT) + 6;
  pen.fillStyle = palette.paper;
  pen.fillRect(x - width / 2, y - AXIS_TEXT * 0.7, width, AXIS_TEXT * 1.4);
  paintText(pen, text, [x, y], AXIS_TEXT, palette.faintInk);
}

/** Every line if each has `pixels` of room; otherwise a few, at 1, 2 or 5 times a power of ten. */
function roundStride(pixels: number, scale: number): number {
  if (pixels <= scale * 1.4) return 1;
  const least = (2.5 * pixels) / scale;
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((digit) => digit * power >= least) ?? 10);
}

function modulo(number: number, divisor: number): number {
  return ((number % divisor) + divisor) % divisor;
}

// A tour from afar: each square has the colour of its step.

import { toScreen } from "./camera";
import { type Easel, paintPixels, pixelOf } from "./canvas";
import { RAMP_LENGTH } from "./palette";
import type { Field } from "./scene";

/** A board far longer than it is wide is drawn this thick, or it would vanish. */
const LEAST_THICKNESS = 12;
/** The ramp darkens and clears this many times on its way, which shows the curve's smaller turns. */
const RIPPLES = 32;
const RIPPLE_DEPTH = 0.16;

export function paintField({ pen, camera, palette }: Easel, field: Field, shown: number): void {
  const { stride, shades, firstSteps } = field;
  const [top, left, rows, cols] = field.area;
  const unplayed = pixelOf(palette.darkSquare);
  const colours = Array.from(firstSteps, (step, shade) => {
    const share = shade / firstSteps.length;
    const colour = pixelOf(palette.ramp[Math.floor(share * RAMP_LENGTH)]);
    return step < shown ? dimmed(colour, 1 - RIPPLE_DEPTH * ((share * RIPPLES) % 1)) : unplayed;
  });
  const image = new ImageData(Math.ceil(cols / stride), Math.ceil(rows / stride));
  const pixels = new Int32Array(image.data.buffer);
  for (let sample = 0; sample < shades.length; sample++) {
    pixels[sample] = colours[shades[sample]] ?? pixelOf(palette.paper);
  }
  const [x, y] = toScreen(camera, left + cols / 2, top + rows / 2);
  const [width, height] = [cols, rows].map((side) =>
    Math.max(LEAST_THICKNESS, side * camera.scale),
  );
  paintPixels(pen, image, x - width / 2, y - height / 2, width, height);
}

function dimmed(pixel: number, brightness: number): number {
  const channel = (shift: number): number => (((pixel >> shift) & 0xff) * brightness) << shift;
  return 0xff000000 | channel(16) | channel(8) | channel(0);
}

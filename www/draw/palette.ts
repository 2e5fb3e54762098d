// The colours of the two views. Each scale also runs from dark to light, for colour-blind eyes.

import { interpolatePlasma } from "d3-scale-chromatic";

export const TYPEFACE = "Source Serif 4";
export const RAMP_LENGTH = 256;

export type Theme = "light" | "dark";

export interface Palette {
  paper: string;
  ink: string;
  faintInk: string;
  lightSquare: string;
  darkSquare: string;
  edge: string;
  fault: string;
  /** From the first step to the last. */
  ramp: string[];
  /** By degree, from 0 to 8. */
  degrees: string[];
}

function ramp(from: number, to: number): string[] {
  return Array.from({ length: RAMP_LENGTH }, (_, index) =>
    interpolatePlasma(from + ((to - from) * index) / (RAMP_LENGTH - 1)),
  );
}

// biome-ignore format: a table
const DEGREES = [
  "#b9b2a6", "#ffffff", "#fbe98c", "#b5df95", "#5cc4b2", "#45aac2", "#3b8bc8", "#3468ad", "#29477f",
];

export const PALETTES: Record<Theme, Palette> = {
  light: {
    paper: "#fbf8f1",
    ink: "#26221c",
    faintInk: "#6e6657",
    lightSquare: "#f6f0e2",
    darkSquare: "#e8dfca",
    edge: "#6e6657",
    fault: "#c8321e",
    ramp: ramp(0.02, 0.8),
    degrees: DEGREES,
  },
  dark: {
    paper: "#17161a",
    ink: "#ece7dc",
    faintInk: "#a7a094",
    lightSquare: "#302e35",
    darkSquare: "#232228",
    edge: "#a7a094",
    fault: "#ff7a66",
    ramp: ramp(0.3, 0.97),
    degrees: DEGREES,
  },
};

/** The place on the ramp of one of `count` things in order. */
export function shadeOf(index: number, count: number): number {
  return Math.floor((index / count) * RAMP_LENGTH);
}

/** Text that can be read on a node of this degree. */
export function inkOnDegree(degree: number): string {
  return degree >= 6 ? "#ffffff" : "#1c1a16";
}

export function font(size: number): string {
  return `${size.toFixed(1)}px "${TYPEFACE}", Georgia, serif`;
}

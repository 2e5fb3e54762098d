// Lighting a square in every view: for as long as a pointer hovers, or from one tap to the next.

import type { Square } from "#wasm";
import { isSame } from "../model/equality";
import { pointed } from "./state";

/** The square that a tap has lit. A finger cannot hover, so it stays lit once the finger has gone. */
let held: Square | undefined;

export function pointAt(square: Square | undefined): void {
  if (!isSame(square, pointed.peek())) pointed.value = square;
}

export function holdSquare(square: Square | undefined): void {
  held = square;
  pointed.value = square;
}

/** The pointer or the keyboard's focus has left. */
export function stopPointing(): void {
  if (pointed.peek() !== held) pointAt(undefined);
}

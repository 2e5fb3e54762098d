// What a mode gives the one stage that all modes share.

import type { ReadonlySignal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { LinkState, PackedBoard, Route, Square } from "#wasm";
import type { Mark } from "../draw/scene";

/** What lies on the two views. */
export interface Exhibit {
  board: PackedBoard;
  route?: Route;
  marks: Mark[];
}

export interface Mode {
  /** Its name in links. */
  id: string;
  /** Its name on its tab. */
  name: string;
  /** Absent until the first answer. */
  exhibit: ReadonlySignal<Exhibit | undefined>;
  sentence: ReadonlySignal<string>;
  /** What the mode adds to a link; absent while that is about to change. */
  link: ReadonlySignal<Partial<LinkState> | undefined>;
  /** A click on a square of either view. */
  pick: (square: Square) => void;
  /** Shown under the sentence. */
  Controls: FunctionComponent;
}

// What a mode gives the one stage that all modes share.

import type { ReadonlySignal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { LinkState, PackedBoard, Route, Square } from "#wasm";
import type { Mark } from "../draw/scene";

/** What lies on the two views. */
export interface Exhibit {
  board: PackedBoard;
  route?: Route;
  /** Whether the route is drawn thin, to leave the eye to the marks. */
  isThread?: boolean;
  marks: Mark[];
  tints?: Int8Array;
  /** What the tints mean, for the legend. */
  tintNames?: [tint: number, name: string][];
  /** The length of the player's bar, if it is not the route's. */
  steps?: number;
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
  /** What a drag from a square of the board does to the squares that it crosses, if it is not for panning. */
  brush?: (from: Square) => ((squares: Square[]) => void) | undefined;
  /** Whether its route can be played and scrubbed. */
  hasPlayer: boolean;
  /** Shown under the board. */
  Tools?: FunctionComponent;
  /** Shown beside the sentence. */
  Offers: FunctionComponent;
  /** Shown under the sentence. */
  Controls: FunctionComponent;
  /** Shown in More. */
  Options: FunctionComponent;
}

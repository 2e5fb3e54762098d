// What a mode gives the one stage that all modes share.

import type { ReadonlySignal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { LinkState, Route, Square } from "#wasm";
import type { Easel } from "../draw/canvas";
import type { Ground, Mark } from "../draw/scene";

/** What lies on the two views. */
export interface Exhibit extends Ground {
  route?: Route;
  /** Whether the route is drawn thin, to leave the eye to the marks. */
  isThread?: boolean;
  marks: Mark[];
  /** Whether the route's beads count its moves, from 0, and not its squares. */
  countsMoves?: boolean;
  /** What the tints mean, for the legend. */
  tintNames?: [tint: number, name: string][];
  /** The length of the player's bar, if it is not the route's. */
  steps?: number;
  /** Draws over the board, on the page's own thread, which has the page's typefaces. */
  overlay?: (easel: Easel) => void;
}

/** Tables and plots that stand beside the two views, or in the graph's place. */
export interface Aside {
  /** Its name in a phone's switch between views. */
  name: string;
  Content: FunctionComponent;
}

export interface Mode {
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
  aside?: ReadonlySignal<Aside | undefined>;
  hidesGraph?: ReadonlySignal<boolean>;
  /** Whether its aside is all that it shows. */
  isBoardless?: boolean;
  /** Whether its paths mean nothing in other modes. */
  hasOwnPaths?: boolean;
  /** Shown between the board and its tools. */
  Beneath?: FunctionComponent;
  /** Shown under the board. */
  Tools?: FunctionComponent;
  /** Shown beside the sentence. */
  Offers?: FunctionComponent;
  /** Shown under the sentence. */
  Controls?: FunctionComponent;
  /** Shown in More. */
  Options?: FunctionComponent;
}

export interface ModeEntry {
  /** Its name in links. */
  id: string;
  /** Its name on its tab. */
  name: string;
  /** Whether it is opened from Examples, and has a tab only then. */
  isUnlisted?: boolean;
  /** Whoever calls this follows it as a signal. */
  open: () => Mode;
}

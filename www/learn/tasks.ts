// How the page notices that a step's task has been done.

import { leaperName } from "#wasm";
import { voyage } from "#whole";
import { isSame } from "../model/equality";
import { pointing } from "../stage/pointing";
import { exhibit, step, stepCount } from "../stage/stage";
import { pointed, state } from "../state/state";

const isSized = (side: number): boolean =>
  state.value.board.rows === side && state.value.board.cols === side;
const isPiece = (name: string): boolean => leaperName(state.value.board.leaper) === name;
const played = (): number => state.value.game?.length ?? 0;
const isStuck = (): boolean =>
  exhibit.value?.marks.some((mark) => mark.kind === "candidates" && mark.candidates.length === 0) ??
  false;
/** The player counts only once its route is on the stage. */
const hasReached = (wanted: number): boolean => stepCount.value >= wanted && step.value >= wanted;
const hasScrubbed = (): boolean => state.value.step !== undefined;
const fallsShort = (squares: number): boolean =>
  !hasScrubbed() && (exhibit.value?.route?.length ?? squares) < squares;

export const TASKS: Record<string, () => boolean> = {
  "eight-moves": () => played() > 1,
  fers: () => isPiece("fers"),
  nodes: () => isSame(pointed.value, [1, 1]),
  ring: () => played() === 8,
  "somesvara-degrees": () => pointing.value?.moves.length === 6,
  "first-eight": () => Math.min(state.value.board.rows, state.value.board.cols) >= 5,
  "cross-on-board": () => played() > 1 && isStuck(),
  "cross-on-graph": () => played() === 12,
  hydrocarbon: () => state.value.turn !== undefined,
  "no-tour": hasScrubbed,
  pairs: () => isSame(pointed.value, [3, 3]),
  "five-starts": () =>
    isSized(5) && exhibit.value?.board === state.value.board && exhibit.value.tints !== undefined,
  "brute-force": () => state.value.horizon !== undefined,
  greedy: () => hasReached(6),
  "greed-fails": () => !isSame(state.value.start, [0, 0]) && fallsShort(64),
  colours: () => state.value.closed,
  "smallest-closed": () => isSized(6),
  hamilton: () => voyage(state.value.given?.path ?? new Uint32Array()).kept === 20,
  diameter: () => isSized(11),
  "corner-routes": hasScrubbed,
  leapers: () => isPiece("camel"),
  "somesvara-tour": () => hasReached(8),
  "two-verses": () => hasReached(32),
  rudrata: () => state.value.alike === true,
  gomutrika: () => hasReached(16),
  sarvatobhadra: () => hasReached(16),
};

// The state as a link, and back.

import { encodeLink, openLink, type PackedBoard } from "#wasm";
import { mode } from "../app/stage";
import { INITIAL, NO_HOLES, type State, state } from "../app/state";

/** The fragment for what is on screen; nothing while an answer is about to arrive. */
export function fragmentNow(): string | undefined {
  const own = mode.value.link.value;
  if (!own) return undefined;
  const { board, start, step, view, ...rest } = state.value;
  const unlessDefault = <K extends keyof typeof rest>(key: K): State[K] | undefined =>
    rest[key] === INITIAL[key] ? undefined : (rest[key] as State[K]);
  return encodeLink({
    board,
    start,
    step,
    view,
    mode: unlessDefault("mode"),
    closed: unlessDefault("closed"),
    seed: unlessDefault("seed"),
    names: unlessDefault("names"),
    ...own,
  });
}

/** Throws if the link is damaged or makes no sense. */
export function stateOf(fragment: string): State {
  const { board: drawn, path, recipe, end: _end, ...settings } = openLink(fragment);
  const cells = drawn.holes?.map(([row, col]) => row * drawn.cols + col);
  const board: PackedBoard = { ...drawn, holes: cells ? Uint32Array.from(cells) : NO_HOLES };
  const given = path ? { path } : recipe ? { recipe } : undefined;
  return { ...INITIAL, ...settings, board, given };
}

// The state as a link, and back.

import { encodeLink, openLink, type PackedBoard } from "#wasm";
import { cellOf } from "../app/cells";
import { mode } from "../app/stage";
import { INITIAL, NO_HOLES, type State, state } from "../app/state";

/** The fragment for what is on screen; nothing while an answer is about to arrive. */
export function fragmentNow(): string | undefined {
  const own = mode.value.link.value;
  if (!own) return undefined;
  const { given: _given, game: _game, ...settings } = state.value;
  const chosen = Object.entries(settings).filter(
    ([key, value]) => value !== INITIAL[key as keyof State],
  );
  return encodeLink({ ...Object.fromEntries(chosen), board: settings.board, ...own });
}

/** Throws if the link is damaged or makes no sense. */
export function stateOf(fragment: string): State {
  const { board: drawn, path, recipe, ...settings } = openLink(fragment);
  const cells = drawn.holes?.map((hole) => cellOf(drawn, hole));
  const board: PackedBoard = { ...drawn, holes: cells ? Uint32Array.from(cells) : NO_HOLES };
  if (settings.mode === "play") return { ...INITIAL, ...settings, board, game: path };
  const given = path ? { path } : recipe ? { recipe } : undefined;
  return { ...INITIAL, ...settings, board, given };
}

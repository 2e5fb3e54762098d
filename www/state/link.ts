// The state as a link, and back.

import { type LinkState, openLink } from "#wasm";
import { packed } from "../model/cells";
import { mode } from "../stage/stage";
import { INITIAL, type State, state } from "./state";

/** What a link to the screen holds; nothing while an answer is about to arrive. */
export function linkNow(): LinkState | undefined {
  // Learn's own mode is only on the way to a lesson.
  if (state.value.mode === "learn") return undefined;
  const own = mode.value.link.value;
  if (!own) return undefined;
  const { given: _given, game: _game, provenance: _provenance, ...settings } = state.value;
  const chosen = Object.entries(settings).filter(
    ([key, value]) => value !== INITIAL[key as keyof State],
  );
  const lesson = settings.lesson !== undefined && { mode: "learn", stage: settings.mode };
  return { ...Object.fromEntries(chosen), board: settings.board, ...lesson, ...own };
}

/** Throws if the link is damaged or makes no sense. */
export function stateOf(fragment: string): State {
  const { board, path, recipe, stage, ...settings } = openLink(fragment);
  // A lesson's step that has not been begun sets its own stage.
  const mode = settings.lesson ? (stage ?? "learn") : (settings.mode ?? INITIAL.mode);
  const opened = { ...INITIAL, ...settings, mode, board: packed(board) };
  if (mode === "play") return { ...opened, game: path };
  return { ...opened, given: path ? { path } : recipe ? { recipe } : undefined };
}

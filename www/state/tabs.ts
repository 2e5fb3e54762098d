// Going from one mode to another. The board and its ends stay, and Undo brings back the rest.

import { batch } from "@preact/signals";
import { isSame } from "../model/equality";
import { mode, tab } from "../stage/stage";
import { ask, checkpoint, chosenView, replace, type State, state } from "./state";

/** The last state whose path was a tour, and not a journey. */
let lastTouring: State | undefined;
/** Lessons set boards of their own, so the user's waits here. */
let beforeLessons: State | undefined;

/** A tour that was brought in outlasts a visit to a mode with other paths, if it still fits. */
function tourToKeep(now: State, hasOwnPaths: boolean): State["given"] {
  if (!hasOwnPaths) lastTouring = now;
  const question = ({ board, start, end, closed }: State): unknown => [board, start, end, closed];
  return lastTouring && isSame(question(lastTouring), question(now))
    ? lastTouring.given
    : undefined;
}

export function enter(id: string): void {
  if (id === tab.peek()) return;
  checkpoint();
  if (chosenView.peek() === "aside") chosenView.value = "board";
  const [now, own] = [state.peek(), tab.peek() === "learn" ? beforeLessons : undefined];
  const given = own ? own.given : tourToKeep(now, mode.peek().hasOwnPaths === true);
  beforeLessons = id === "learn" ? { ...now, given } : undefined;
  batch(() => {
    if (own) replace(own);
    ask({ mode: id, lesson: undefined, given });
  });
}

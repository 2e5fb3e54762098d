// Typing in either verse, or on one square.

import type { Square } from "#wasm";
import { type Doubled, verseReadingAs, verseWith } from "#whole";
import { cellOf } from "../../model/cells";
import { ask, attempt, change, checkpoint, state } from "../../state/state";
import { poem, recital, route } from "./poem";

/** The tour stays as it is, unless the two verses are to choose it. */
function retext(texts: { verse?: string; reading?: string }): void {
  const isSeeking = state.peek().reading !== undefined;
  change({ ...texts, step: undefined, given: isSeeking ? undefined : state.peek().given });
}

export function typeVerse(verse: string): void {
  retext({ verse });
}

export function typeSecondVerse(text: string): void {
  if (state.peek().reading !== undefined) retext({ reading: text });
  else attempt(() => retext({ verse: verseReadingAs(poem.peek(), text) ?? state.peek().verse }));
}

export function typeOnSquare(square: Square, text: string): void {
  const { board, alike = false } = state.peek();
  attempt(() => retext({ verse: verseWith(poem.peek(), cellOf(board, square), text, alike) }));
}

export function setSeeking(isOn: boolean): void {
  change({
    reading: isOn ? (recital.peek()?.stepsText ?? "") : undefined,
    given: route.peek()?.trail,
  });
}

/** An empty board of the same shape, with the same tour. */
export function clear(): void {
  checkpoint();
  change({ verse: "", reading: undefined, step: undefined, given: route.peek()?.trail });
}

/** The lower half is filled so that the horse reads the second verse twice. */
export function showDoubled({ path }: Doubled): void {
  const [half, text] = [poem.peek(), recital.peek()?.stepsText ?? ""];
  const board = { ...half.board, rows: 2 * half.board.rows };
  const verse = verseReadingAs({ ...half, board, path }, `${text}\n${text}`);
  checkpoint();
  ask({ board, verse, reading: undefined, given: { path } });
}

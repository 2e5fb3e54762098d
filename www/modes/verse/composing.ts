// Typing in either verse, or on one square.

import type { Square } from "#wasm";
import { type Doubled, verseReadingAs, verseWith } from "#whole";
import { cellOf } from "../../model/cells";
import type { KeptTour } from "../../state/state";
import type { Own, Verse } from "./poem";

/** The tour stays as it is, unless the two verses are to choose it. */
function retext({ context }: Verse, own: Own): void {
  const isSeeking = context.own.peek().reading !== undefined;
  context.change({ own, step: undefined, ...(isSeeking && { tour: undefined }) }, "verse");
}

function tourOnShow({ context, route }: Verse): KeptTour | undefined {
  const trail = route.peek()?.trail;
  return trail && { ...context.state.peek().tour, trail };
}

export function typeVerse(verse: Verse, text: string): void {
  retext(verse, { verse: text });
}

export function typeSecondVerse(verse: Verse, text: string): void {
  const { own, attempt } = verse.context;
  if (own.peek().reading !== undefined) retext(verse, { reading: text });
  else
    attempt(() =>
      retext(verse, { verse: verseReadingAs(verse.poem.peek(), text) ?? own.peek().verse }),
    );
}

export function typeOnSquare(verse: Verse, square: Square, text: string): void {
  const [{ own, attempt }, poem] = [verse.context, verse.poem.peek()];
  attempt(() =>
    retext(verse, {
      verse: verseWith(poem, cellOf(poem.board, square), text, own.peek().alike ?? false),
    }),
  );
}

export function setSeeking(verse: Verse, isOn: boolean): void {
  const reading = isOn ? (verse.recital.peek()?.stepsText ?? "") : undefined;
  verse.context.change({ tour: tourOnShow(verse), own: { reading } });
}

/** An empty board of the same shape, with the same tour. */
export function clear(verse: Verse): void {
  verse.context.change({
    tour: tourOnShow(verse),
    step: undefined,
    own: { verse: "", reading: undefined },
  });
}

/** The lower half is filled so that the horse reads the second verse twice. */
export function showDoubled({ context, poem, recital }: Verse, { path }: Doubled): void {
  const [half, text] = [poem.peek(), recital.peek()?.stepsText ?? ""];
  const board = { ...half.board, rows: 2 * half.board.rows };
  const verse = verseReadingAs({ ...half, board, path }, `${text}\n${text}`);
  context.change({
    board,
    tour: { trail: { path }, isBrought: true },
    own: { verse, reading: undefined },
  });
}

// The historic tours, as examples. This needs the whole engine.

import type { PackedBoard } from "#wasm";
import { type HistoricTour, historicTours, verseFigures } from "#whole";
import type { Example } from "../shell/examples";
import { isSamePath, packed } from "./cells";

export const HISTORY = historicTours();
export const RECORDS = [...HISTORY, ...verseFigures()];

/** In Play it is a finished game, and in Tour it has its story beside it. A poet's opens in Verse. */
export function exampleOf(
  { title, date, board, path, verse, reading }: HistoricTour,
  mode: string,
): Example {
  const shown = mode === "play" ? { game: path } : { given: { path } };
  const isForVerse = verse !== undefined && mode !== "play" && mode !== "graph";
  const own = isForVerse ? { mode: "verse" } : mode === "journeys" && { mode: "tour" };
  return {
    title,
    detail: date,
    settings: { board: packed(board), ...shown, ...own, verse, reading, beside: "facts" },
  };
}

/** Two poets may have the same path. */
export function recordsOf({ rows, cols }: PackedBoard, path?: Uint32Array): HistoricTour[] {
  return RECORDS.filter(
    (record) =>
      record.board.rows === rows && record.board.cols === cols && isSamePath(record.path, path),
  );
}

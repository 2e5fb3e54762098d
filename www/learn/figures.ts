// The numbers in the lessons. `{diameter 8}` in their text asks the engine for one.

import * as engine from "#whole";
import { packed } from "../model/cells";
import { figure } from "../model/phrases";

function squareNamed(size: string, name: string): engine.Square {
  return engine.openLink(`size=${size}&start=${name}`).start ?? [0, 0];
}

function tours(size: string, closed: boolean): bigint | undefined {
  const result = engine.countTours(+size, { closed });
  return result.status === "counted" ? result.count : undefined;
}

const FIGURES: Record<string, (size: string, ...more: string[]) => number | bigint | undefined> = {
  moves: (size, name) => {
    const [row, col] = squareNamed(size, name);
    return engine.degrees(+size)[row * +size + col];
  },
  withDegree: (size, degree) => engine.degrees(+size).filter((each) => each === +degree).length,
  reach: (size, name, piece) => {
    const board = { rows: +size, cols: +size, leaper: engine.readLeaper(piece) };
    return engine.distances(board, squareNamed(size, name)).filter((distance) => distance >= 0)
      .length;
  },
  longest: (size) => engine.longestPath(+size).path.length,
  tours: (size) => tours(size, false),
  closedTours: (size) => tours(size, true),
  failures: (size) => {
    const starts = Array.from(
      { length: Number(size) ** 2 },
      (_, cell): engine.Square => [Math.floor(cell / +size), cell % +size],
    );
    return starts.filter(
      (start) => engine.tour(+size, { method: "warnsdorff", start }).status !== "found",
    ).length;
  },
  diameter: (size) => engine.diameter(+size).moves,
  cornerRoutes: (size) => engine.routes(+size, [0, 0], [+size - 1, +size - 1])?.count,
  groups: (id) => {
    const record = engine.historicTours().find((each) => each.id === id);
    return (
      record &&
      new Set(engine.recite({ board: packed(record.board), path: record.path }).groups).size
    );
  },
};

export function withFigures(text: string): string {
  return text.replace(/\{(\w+) (.*?)\}/g, (asked, name: string, words: string) => {
    const [size, ...more] = words.split(" ");
    const number = FIGURES[name](size, ...more);
    return number === undefined ? asked : figure(number);
  });
}

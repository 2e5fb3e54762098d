import assert from "node:assert/strict";
import { test } from "node:test";
import { checkTour, formatTour, historicTours, parseBoard, parseTour, tour } from "turagapada";
import { GRIDS, LISTS, lines, SAVINGS, written } from "./notations.js";
import { assertRefuses, cellOf, randomBoard, randomFrom } from "./support.js";

function assertReads(families, boards) {
  const failures = [];
  for (const [seed, board] of boards.entries()) {
    const { path } = tour(board, { seed });
    for (const [family, write] of Object.entries(families)) {
      for (const [saving, save] of Object.entries(SAVINGS)) {
        try {
          const read = parseTour(save(write(written(board, path))));
          assert.deepEqual([read.board, read.path], [board, path]);
        } catch (error) {
          failures.push(`${family}, ${saving}, ${board.rows}×${board.cols}: ${error.code}`);
        }
      }
    }
  }
  assert.equal(failures.slice(0, 30).join("\n"), "");
}

const FULL = [
  { rows: 3, cols: 7 },
  { rows: 5, cols: 5 },
  { rows: 8, cols: 8 },
  { rows: 9, cols: 4 },
  { rows: 11, cols: 12 },
  { rows: 10, cols: 10, leaper: [2, 3] },
];
const HOLED = [
  {
    rows: 6,
    cols: 7,
    holes: [
      [0, 0],
      [0, 1],
      [2, 3],
      [5, 5],
    ],
  },
  {
    rows: 4,
    cols: 4,
    holes: [
      [0, 0],
      [0, 3],
      [3, 0],
      [3, 3],
    ],
  },
];

test("grids are read however they are written and saved", () =>
  assertReads(GRIDS, [...FULL, ...HOLED]));
test("lists are read however they are written and saved", () => assertReads(LISTS, FULL));

test("every format is read back, on any board", () => {
  const random = randomFrom(11);
  let tours = 0;
  for (let round = 0; round < 2500; round++) {
    const board =
      round % 500 === 0 ? { rows: 8, cols: random(0, 1) ? 8 : 30 } : randomBoard(random, 8);
    const { path } = tour(board, { seed: round });
    if (!path) continue;
    tours++;
    const formats = [
      "algebraic",
      "tuples",
      "cells",
      "grid",
      "csv",
      "json",
      "next",
      ...(board.rows === 8 && board.cols === 8 ? ["syllables"] : []),
    ];
    for (const format of formats) {
      for (const part of [path, path.slice(0, random(1, path.length))]) {
        const text = formatTour(board, part, format);
        assert.doesNotThrow(
          () => assert.deepEqual(parseTour(text, board).path, part),
          `${JSON.stringify(board)}\n${text}`,
        );
      }
    }
  }
  assert.ok(tours > 150);
});

test("Someśvara's chant is read in either script", () => {
  const { path, reading } = historicTours().find(({ id }) => id === "somesvara");
  assert.deepEqual(parseTour(`Someśvara's tour\n${reading.normalize("NFD")} ॥ 1 ॥`).path, path);
  assert.deepEqual([...parseTour("प सि पु से टै ने चै गू").path], [...path.slice(0, 8)]);
});

test("a faulty tour is read as it is, and never mended", () => {
  const judge = (text) => {
    const { board, path, flaw } = parseTour(text);
    return [checkTour(board, path).problem?.kind, path.length, flaw];
  };
  assert.deepEqual(judge("1 4 7 10\n12 9 2 5\n3 6 11 8"), [undefined, 12, undefined]);
  assert.deepEqual(judge("1 4 7 10\n11 9 2 5\n3 6 12 8"), ["jump", 12, undefined]);
  assert.deepEqual(judge("1 4 7 10\n12 9 2 5\n3 6 11 7"), [
    "incomplete",
    7,
    "In the grid, 7 stands at both c3 and d1, and there is no 8.",
  ]);
  assert.deepEqual(judge("1 2 3\n4 5 6\n7 8 9"), ["jump", 9, undefined]);
  assert.deepEqual(judge("a1 b3 c5 b3"), ["revisit", 4, undefined]);
  assert.deepEqual(
    judge("nextR\n1 1 1 1\n2 2 2 2\nnextF\n2 1 4 3\n2 1 4 3")[2],
    "nextR and nextF make 4 loops, not one tour.",
  );
  assertRefuses(
    () => parseTour("1 6 15 10 21\n14 9 20 5 16\n19 2 seven 22 11\n8 13 24 17 4\n25 18 3 12 23"),
    "invalid",
    /Row 3 .* “seven”/,
  );
  assert.deepEqual(judge("1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 15 16"), ["jump", 16, undefined]);
  assert.deepEqual(judge("# 1 0 0 0\n# 0 0 2 0\n# 3 0 0 0"), ["incomplete", 3, undefined]);
  assert.deepEqual(judge("11 23 31 12 24 32 13 21 33 14 22 34"), [undefined, 12, undefined]);
  assertRefuses(
    () => parseTour("(0,0) (1,2) (-1,1) (0,3)"),
    "invalid",
    /\(-1,1\) is off the board/,
  );
  assertRefuses(() => parseTour("a1 b3 cl d3 e1"), "invalid", /“cl”/);
  for (const slip of ["l9", "2S"])
    assertRefuses(
      () => parseTour(`1 6 15 10 21\n14 9 20 5 16\n19 2 7 22 11\n8 13 24 17 4\n${slip} 18 3 12 23`),
      "invalid",
      /Row 5/,
    );
  assertRefuses(() => parseTour("a1 b3 j9", 8), "invalid", /j9 is off the 8×8 board/);
  assertRefuses(() => parseTour("1 4 7 10\n12 9 2 5\n3 6 11 8", 8), "invalid", /grid is 3×4/);
});

test("what is no tour, or more than one, is refused with the cause", () => {
  for (const text of [
    "",
    "We met at 7 and played e4, then d4 a week later.",
    "year,rain\n2020,78.4\n2021,61.0\n2022,55.7",
    "8x8",
    "1 1\n1 1",
    "12 40 7\n300 5 5\n9 81 64",
    "1 1 0\n1 1 1\n0 1 1",
  ])
    assertRefuses(() => parseTour(text), "invalid", /empty|No tour was found/);
  const [first, second] = [0, 1].map((seed) =>
    formatTour(6, tour(6, { seed, start: [seed, 0] }).path, "grid"),
  );
  for (const board of [undefined, 6])
    assertRefuses(
      () => parseTour(`Solution A\n${first}\n\nSolution B\n${second}`, board),
      "ambiguous",
      /more than one tour/,
    );
});

test("masks are read whichever symbol is the square", () => {
  const shape = ["..#####..", ".#######.", "####.####", "#########", ".#######.", "..####..."].map(
    (row) => [...row],
  );
  const holes = shape.flatMap((row, index) =>
    row.flatMap((symbol, col) => (symbol === "." ? [[index, col]] : [])),
  );
  for (const [square, hole] of ["#.", ".#", "10", "01", "OX", "x-", "■□", "* ", ["⬜", "⬛"]]) {
    const rows = shape.map((row) => row.map((symbol) => (symbol === "#" ? square : hole)));
    for (const separator of ["", " ", ",", "\t", "; "]) {
      for (const save of Object.values(SAVINGS)) {
        const text = save(lines(rows, (row) => row.join(separator).trimEnd()));
        assert.deepEqual(parseBoard(text), { board: { rows: 6, cols: 9, holes } }, text);
      }
    }
    assert.deepEqual(parseBoard(JSON.stringify(rows)).board.holes, holes);
    assert.deepEqual(
      parseBoard(lines(rows, (row, index) => `${6 - index} ${row.join(" ")}`)).board.holes,
      holes,
    );
  }
  assert.deepEqual(parseBoard("- 0 0 0\n1 0 0 0\n0 0 0"), {
    board: {
      rows: 3,
      cols: 4,
      holes: [
        [0, 0],
        [2, 3],
      ],
    },
    start: [1, 0],
  });
  const halves = lines(Array(4).fill("####...."), (row) => row);
  assertRefuses(() => parseBoard(halves), "ambiguous", /“#” or “.”/);
  assert.equal(cellOf({ cols: 8 }, parseBoard(halves, { hole: "." }).board.holes[0]), 4);
});

test("sizes and positions", () => {
  for (const text of [
    "5x9",
    " 5 × 9\r\n",
    "5 by 9",
    "5,9",
    "5*9",
    "width 9 height 5",
    "rows=5 cols=9",
    "9 columns, 5 rows",
    "a 5X9 board",
    '{"rows": 5, "cols": 9}',
    "9/9/9/9/9",
  ])
    assert.deepEqual(parseBoard(text), { board: { rows: 5, cols: 9 } }, text);
  assert.deepEqual(parseBoard("10/3p6/N8r w - - 0 1"), {
    board: { rows: 3, cols: 10 },
    start: [2, 0],
    targets: [
      [1, 3],
      [2, 9],
    ],
  });
  assertRefuses(() => parseBoard("8/8/7/N7"), "invalid", /rank 2 has 7 squares/);
  assertRefuses(() => parseBoard("8/8/NN6"), "ambiguous");
  for (const text of [
    "0x8",
    "-3",
    "2.5",
    "Meet at 7",
    "S....\n..#..\n.....\n....E",
    "1 4 7 10\n12 9 2 5\n3 6 11 8",
  ])
    assertRefuses(() => parseBoard(text), "invalid");
});

test("pairs may name their parts, and a given size leaves no doubt about their order", () => {
  const { path } = tour(5);
  const named = (first, second) =>
    Array.from(path, (cell) => ({ [second]: cell % 5, [first]: Math.floor(cell / 5) }));
  for (const keys of [
    ["x", "y"],
    ["row", "col"],
    ["i", "j"],
  ]) {
    assert.deepEqual(parseTour(JSON.stringify({ n: 5, path: named(...keys) })).path, path);
    assert.equal(parseTour(JSON.stringify(named(...keys).slice(0, 3)), 5).path[2], path[2]);
  }
  const byRows = named("row", "col")
    .map((square, step) => ({ ...square, step }))
    .sort((a, b) => a.row - b.row);
  assert.deepEqual(parseTour(JSON.stringify(byRows)).path, path);
  const bare = Array.from(path, (cell) => `${Math.floor(cell / 5)} ${cell % 5}`).join(" ");
  assert.deepEqual(parseTour(JSON.stringify({ n: 5, path: bare })).path, path);
});

// A reading must account for the whole text: a broken tour is never valid, nothing is assumed in
// silence, and no tour is dropped.

import assert from "node:assert/strict";
import { test } from "node:test";
import { checkTour, formatTour, parseBoard, parseTour, parseTours, tour } from "turagapada";
import { chunks, GRIDS, LISTS, lines, pad, SAVINGS, written } from "./notations.js";
import { assertRefuses, randomFrom } from "./support.js";

const BOARDS = [
  { rows: 4, cols: 5 },
  { rows: 5, cols: 5 },
  { rows: 6, cols: 6 },
  { rows: 8, cols: 8 },
  { rows: 7, cols: 11 },
];
const isValid = ({ board, path }) => checkTour(board, path).valid;
const sample = (board, options) => written(board, [...tour(board, options).path]);
const gridOf = (board, path, blank) =>
  lines(written(board, path).steps(1, blank), (row) => pad(row, 5));

function readingsOf(text) {
  try {
    return parseTours(text);
  } catch (error) {
    assert.match(error.code, /invalid|ambiguous/);
    return [];
  }
}

test("a tour that is spoilt in one place is never valid, in any notation", () => {
  const [random, failures] = [randomFrom(5), []];
  let texts = 0;
  for (let seed = 0; seed < 40; seed++) {
    const board = BOARDS[seed % BOARDS.length];
    const path = [...tour(board, { seed }).path];
    const place = () =>
      [0, 1, path.length - 1, random(0, path.length - 1)][Math.min(3, random(0, 7))];
    const [a, b] = [place(), random(0, path.length - 1)];
    const swapped = path.with(a, path[b]).with(b, path[a]);
    const mistyped = written(board, path);
    const steps = mistyped.steps;
    mistyped.steps = (first, hole) =>
      steps(first, hole).map((row) => row.map((step) => (step === a + first ? b + first : step)));
    const lists = [
      swapped,
      path.with(a, path[b]),
      path.toSpliced(a, 1),
      path.toSpliced(a, 0, path[b]),
    ];
    const spoilings = [
      ...lists.map((spoilt) => [LISTS, spoilt, written(board, spoilt)]),
      [GRIDS, swapped, written(board, swapped)],
      // With 0 for its last step, a grid from 0 is the same text as one with two holes.
      ...(b > 0 ? [[GRIDS, path.with(a, path[b]), mistyped]] : []),
    ];
    for (const [families, spoilt, writing] of spoilings) {
      const isLoop = spoilt[0] === spoilt.at(-1) && checkTour(board, spoilt.slice(1)).closed;
      if (checkTour(board, spoilt).valid || isLoop) continue;
      for (const [family, write] of Object.entries(families)) {
        // A grid has no room for a square that is visited twice.
        if (family === "a grid in one line" && spoilt !== swapped) continue;
        // A game's record may name its start in the heading and again as the first move.
        if (family === "game" && spoilt[0] === spoilt[1]) continue;
        texts++;
        if (readingsOf(write(writing)).some(isValid))
          failures.push(`${family}, seed ${seed}:\n${write(writing).slice(0, 400)}`);
      }
    }
  }
  assert.equal(failures.slice(0, 12).join("\n\n"), "");
  assert.ok(texts > 7000);
});

test("blanks are holes only by a stated assumption, unless a caption settles them", () => {
  const board = { rows: 6, cols: 6 };
  const path = [...tour(board).path].slice(0, 29);
  for (const [blank, words] of [
    ["-", "these 7 dashes are holes"],
    ["0", "these 7 zeros are holes"],
    ["-1", "these 7 squares with “-1” are holes"],
  ]) {
    const grid = gridOf(board, path, blank);
    assert.deepEqual(parseTour(grid).assumed, [words]);
    for (const caption of [
      "Dead end.",
      "Visited 29 of 36",
      "29/36 squares",
      "No solution found",
      `${blank} = unvisited`,
    ])
      for (const text of [`${caption}\n${grid}`, `${grid}\n${caption}`]) {
        const read = parseTour(text);
        assert.deepEqual([read.board, [...read.path]], [board, path], text);
      }
    for (const caption of ["All 29 squares visited", "7 holes", `${blank} = blocked`]) {
      const read = parseTour(`${caption}\n${grid}`);
      assert.deepEqual([isValid(read), read.assumed], [true, []], caption);
    }
  }
  assert.deepEqual(parseTour(GRIDS.plain(sample(board))).assumed, []);
});

test("another piece is assumed aloud, and never against the caption's word", () => {
  const snake = "1 2 3 4\n8 7 6 5\n9 10 11 12";
  assert.deepEqual(parseTour(snake).assumed, ["the piece is the wazir"]);
  assert.equal(isValid(parseTour(`Knight's tour:\n${snake}`)), false);
  const zebra = GRIDS.plain(sample({ rows: 10, cols: 10, leaper: [2, 3] }));
  assert.deepEqual(parseTour(zebra).assumed, ["the piece is the zebra"]);
  assert.deepEqual(parseTour(`A zebra's tour\n${zebra}`).assumed, []);
});

test("a size in a caption and a written last move are held to", () => {
  const open = sample({ rows: 5, cols: 5 });
  for (const write of [LISTS.names, LISTS.tuples, LISTS["cells from 1"], GRIDS.plain])
    for (const caption of ["A 6x6 board", "rows = 5, cols = 6"])
      assert.equal(readingsOf(`${caption}\n${write(open)}`).some(isValid), false);
  for (const write of [LISTS.names, LISTS.tuples, LISTS["from and to"], LISTS["cells from 0"]]) {
    assert.match(parseTour(write(written(open, [...open.cells, open.cells[0]]))).flaw, /last move/);
    const { cells, ...loop } = sample({ rows: 5, cols: 6 }, { closed: true });
    assert.deepEqual([...parseTour(write(written(loop, [...cells, cells[0]]))).path], cells);
  }
  assert.equal(isValid(parseTour(`${LISTS.names(open)}\nand back to ${open.names[0]}`)), false);
  assert.equal(isValid(parseTour(GRIDS.plain(open).replace(/\b1\b/, "1/26"))), false);
});

test("a mistyped number leaves the path as far as the true fault", () => {
  const { cells, ...board } = sample({ rows: 6, cols: 6 });
  const { path, flaw } = parseTour(GRIDS.plain(board).replace("20", "2"));
  assert.deepEqual([...path], cells.slice(0, 19));
  assert.match(flaw, /2 stands at both .*, and there is no 20/);
});

test("numbers that run together are cut by their width", () => {
  const { cells, steps } = sample({ rows: 6, cols: 7 });
  assert.deepEqual([...parseTour(lines(steps(1), (row) => pad(row, 2)).trim()).path], cells);
});

test("every tour of a text is found, in order", () => {
  const joinings = {
    headings: (texts) => lines(texts, (text, index) => `Solution ${index + 1}:\n${text}`),
    "empty lines": (texts) => texts.join("\n\n"),
    "line ends": (texts) => texts.join("\n"),
  };
  const [board, failures] = [{ rows: 6, cols: 6 }, []];
  const alike = [0, 1, 2].map((col) => sample(board, { start: [0, col], seed: col }));
  const unlike = BOARDS.slice(0, 3).map((own) => sample(own));
  const writers = {
    plain: GRIDS.plain,
    ruled: GRIDS.ruled,
    "JSON grid": GRIDS["JSON grid"],
    ...Object.fromEntries(
      [
        "names",
        "capitals",
        "tuples",
        "numbered pairs",
        "CSV of pairs",
        "from and to",
        "objects",
        "JSON of floats",
        "YAML",
      ].map((name) => [name, LISTS[name]]),
    ),
  };
  const check = (name, text, tours) => {
    const found = readingsOf(text).map(({ board, path }) => [board.rows, board.cols, ...path]);
    if (String(found) !== String(tours.map(({ rows, cols, cells }) => [rows, cols, ...cells])))
      failures.push(name);
    else assertRefuses(() => parseTour(text), "ambiguous", /there are 3/);
  };
  for (const [joining, join] of Object.entries(joinings))
    for (const [family, write] of Object.entries(writers))
      for (const tours of joining === "line ends" ? [alike] : [alike, unlike])
        check(
          `${family}, ${joining}, ${tours === alike}`,
          SAVINGS["on Windows"](join(tours.map(write))),
          tours,
        );
  const beside = lines(Array(6).fill(), (_, row) =>
    alike.map(({ steps }) => pad(steps(1)[row])).join("    "),
  );
  check("side by side", beside, alike);
  check("cells", lines(alike, LISTS["cells from 0"]), alike);
  check("grids in a line each", lines(alike, LISTS["a grid in one line"]), alike);
  check("JSON", JSON.stringify({ ...board, tours: alike.map(({ pairs }) => pairs) }), alike);
  check(
    "JSON by name",
    JSON.stringify({ c: alike[0].names, b: alike[1].names, a: alike[2].names }),
    alike,
  );
  assert.deepEqual(failures, []);
});

test("a broken tour among others is kept, as broken", () => {
  const [a, b, c] = [0, 1, 2].map((col) => [...tour(6, { start: [0, col], seed: col }).path]);
  const paths = [a, b.with(9, b[20]).with(20, b[9]), c];
  for (const format of ["algebraic", "tuples", "grid", "csv", "json"]) {
    const found = parseTours(lines(paths, (path) => `${formatTour(6, path, format)}\n`));
    assert.deepEqual(
      found.map(({ path }) => [...path]),
      paths,
      format,
    );
  }
});

test("an unfinished grid of our own reads back unfinished", () => {
  for (const length of [5, 20, 35])
    for (const format of ["grid", "csv"]) {
      const path = tour(6).path.slice(0, length);
      const read = parseTour(formatTour(6, path, format));
      assert.deepEqual([read.board, read.path], [{ rows: 6, cols: 6 }, path]);
    }
});

test("a game of chess is no tour, and its FEN tag is its position", () => {
  const tags = lines(
    ["Event", "Site", "Date", "Round", "White", "Black", "Result"],
    (tag) => `[${tag} "?"]`,
  );
  assertRefuses(
    () => parseTour(`${tags}\n\n1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. Bg5 Be7 5. e3 O-O 6. Nf3 h6`),
    "invalid",
  );
  assert.deepEqual(parseBoard(`${tags}\n[FEN "8/8/8/8/8/2p5/8/1N6 w - - 0 1"]\n\n1. Nxc3 *`), {
    board: { rows: 8, cols: 8 },
    start: [7, 1],
    targets: [[5, 2]],
  });
  const { names, cells } = sample({ rows: 8, cols: 8 }, { start: [7, 0] });
  const moves = lines(
    chunks(
      names.slice(1).map((name, move) => `${move + 1}. N${name}`),
      8,
    ),
    (line) => line.join(" "),
  );
  assert.deepEqual(
    [...parseTour(`${tags}\n[FEN "8/8/8/8/8/8/8/N7 w - - 0 1"]\n\n${moves} *`).path],
    cells,
  );
});

test("a long text of a few squares is refused, and never held as a path", () => {
  for (const text of ["a1\n".repeat(200_000), "(0, 0) (1, 2) ".repeat(300_000)])
    assertRefuses(() => parseTour(text), "invalid", /No tour was found/);
  assert.equal(parseTour("a1\n".repeat(10)).path.length, 10);
});

test("a size alone on a line heads the grid below it", () => {
  const tours = [5, 6, 7].map((side) => sample({ rows: side, cols: side }));
  for (const width of [3, 5]) {
    const text = lines(
      tours,
      (own) => `${own.rows}\n${lines(own.steps(1), (row) => pad(row, width))}`,
    );
    assert.deepEqual(
      parseTours(text).map(({ path, flaw }) => [[...path], flaw]),
      tours.map(({ cells }) => [cells, undefined]),
    );
  }
});

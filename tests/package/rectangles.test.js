import assert from "node:assert/strict";
import { test } from "node:test";
import { checkTour, lazyTour, tour } from "turagapada";
import {
  assertIsTour,
  assertRefuses,
  cellOf,
  distancesFrom,
  isJump,
  neighboursOf,
  randomFrom,
  squareOf,
} from "./support.js";

/** Schwenk's theorem, and the known exceptions for open tours. */
function exists(rows, cols, closed, start) {
  if (rows > cols) return exists(cols, rows, closed, start?.toReversed());
  const [size, isOdd] = [`${rows}x${cols}`, (rows * cols) % 2 === 1];
  if (closed) return !isOdd && ![1, 2, 4].includes(rows) && !["3x4", "3x6", "3x8"].includes(size);
  if (size === "1x1") return true;
  if (rows <= 2 || ["3x3", "3x5", "3x6", "4x4"].includes(size)) return false;
  if (!start) return true;
  const [row, col] = start;
  if (isOdd && (row + col) % 2 === 1) return false;
  if (rows === 4) return row === 0 || row === 3;
  if (size === "3x4") return col === 0 || col === 3;
  return !["3x7 1,3", "3x8 1,2", "3x8 1,5"].includes(`${size} ${start}`);
}

function assertAnswers(board, options) {
  const result = tour(board, options);
  if (exists(board.rows, board.cols, options.closed, options.start))
    return assertIsTour(board, result, options);
  assert.equal(result.status, "impossible", JSON.stringify([board, options]));
  assert.match(result.reason.message, /^[A-Z].{30,}\.$/);
}

test("every rectangle to 40×40, from every start, has a tour exactly where the theorems say", () => {
  for (let rows = 1; rows <= 40; rows++) {
    for (let cols = 1; cols <= 40; cols++) {
      const board = { rows, cols };
      for (const closed of [false, true]) {
        assertAnswers(board, { closed });
        // Asking for a closed tour changes nothing that depends on the start, so a few will do.
        for (let cell = 0; cell < rows * cols; cell += closed ? 23 : 1)
          assertAnswers(board, { closed, start: squareOf(board, cell) });
      }
    }
  }
});

test("so do large and long ones", () => {
  const random = randomFrom(5);
  const sizes = [
    [3, 100000],
    [100001, 3],
    [4, 100000],
    [100000, 4],
    [4999, 4999],
    [5000, 5000],
    [3, 2000000],
  ];
  for (let count = 0; count < 8; count++) sizes.push([random(41, 5000), random(5, 1500)]);
  for (const [rows, cols] of sizes) {
    const start = [random(0, rows - 1), random(0, cols - 1)];
    assertAnswers({ rows, cols }, { closed: true, start });
    assertAnswers({ rows, cols }, { start: [0, start[1] & ~1], seed: random(0, 1e9) });
  }
});

test("a cut's squares really leave too many pieces", () => {
  const cases = [
    [4, 4, {}],
    [4, 4, { closed: true }],
    [4, 9, { closed: true }],
    [9, 4, { start: [4, 1] }],
    [6, 3, { closed: true }],
    [3, 4, { start: [1, 2] }],
  ];
  for (const [rows, cols, options] of cases) {
    const { kind, squares } = tour({ rows, cols }, options).reason;
    assert.match(kind, /cut|theorem/);
    const board = { rows, cols, holes: squares };
    const [neighbours, removed] = [
      neighboursOf(board),
      squares.map((square) => cellOf(board, square)),
    ];
    const kept = [...neighbours.keys()].filter((cell) => !removed.includes(cell));
    const pieces = new Set(kept.map((cell) => Math.min(...distancesFrom(neighbours, cell).keys())))
      .size;
    const isEndSpent =
      options.closed || (options.start && removed.includes(cellOf(board, options.start)));
    assert.ok(pieces > squares.length + (isEndSpent ? 0 : 1), `${rows}×${cols}`);
  }
});

test("a closed tour is the same from every start", () => {
  for (const size of [8, 14, 100]) {
    const [from, moved] = [
      tour(size, { seed: 3 }).path,
      tour(size, { seed: 3, start: [4, 3] }).path,
    ];
    const shift = from.indexOf(moved[0]);
    assert.deepEqual([...moved], [...from.slice(shift), ...from.slice(0, shift)]);
  }
});

test("each seed draws another tour", () => {
  for (const [rows, cols] of [
    [5, 5],
    [5, 6],
    [6, 6],
    [3, 12],
    [4, 7],
    [8, 8],
    [3, 40],
    [4, 30],
    [12, 12],
    [33, 33],
    [100, 100],
  ]) {
    const drawings = [0, 1, 2, 3, 4, 5].map((seed) => {
      const { path } = tour({ rows, cols }, { seed });
      return String(
        Array.from(path.slice(1), (cell, step) => String([cell, path[step]].sort())).sort(),
      );
    });
    assert.equal(new Set(drawings).size, 6, `${rows}×${cols}`);
  }
});

test("lazyTour is the tour that tour writes out", () => {
  for (const board of [
    { rows: 5, cols: 5 },
    { rows: 41, cols: 7 },
    { rows: 37, cols: 51 },
    { rows: 64, cols: 30 },
  ]) {
    const options = { seed: 9, start: [2, 4] };
    const [{ path, recipe, closed }, lazy] = [tour(board, options), lazyTour(board, options)];
    assert.deepEqual([lazy.recipe, lazy.closed, lazy.length], [recipe, closed, path.length]);
    const steps = lazyTour(board, { recipe }).stepsIn([0, 0], board.rows, board.cols);
    assert.deepEqual(
      Array.from(path, (cell) => steps[cell]),
      [...path.keys()],
    );
  }
});

test("lazyTour finds its way on boards of up to a trillion squares", () => {
  const random = randomFrom(11);
  for (let count = 0; count < 60; count++) {
    const board = count ? { rows: random(5, 1e6), cols: random(5, 1e6) } : { rows: 1e6, cols: 1e6 };
    const lazy = lazyTour(board, {
      seed: count,
      start: [2 * random(0, 2), 2 * random(0, board.cols / 2 - 2)],
    });
    for (let tries = 0; tries < 200; tries++) {
      const step = random(0, lazy.length - 2);
      assert.equal(lazy.stepOf(lazy.squareAt(step)), step);
      assert.ok(isJump(board, lazy.squareAt(step), lazy.squareAt(step + 1)));
    }
    const stride = Math.floor(Math.min(board.rows, board.cols) / 4);
    assert.equal(lazy.stepsIn([1, 0], 3, 4, stride)[11], lazy.stepOf([1 + 2 * stride, 3 * stride]));
  }
  assertRefuses(
    () => lazyTour(7, { start: [0, 1] }),
    "invalid",
    /25 dark squares but only 24 light/,
  );
});

test("checkTour names the first fault", () => {
  const { path } = tour(8);
  assert.deepEqual(checkTour(8, path), { valid: true, closed: true });
  assert.deepEqual(checkTour(1, [0]), { valid: true, closed: false });
  const holed = { rows: 8, cols: 8, holes: [[1, 2]] };
  for (const [board, cells, kind, step, message] of [
    [8, [0, 10, 11], "jump", 2, /Step 3 goes from c7 to d7/],
    [8, [7, 17], "jump", 1, /h8 to b6/],
    [8, [...path, path[0]], "revisit", 64, /a8, which was step 1/],
    [8, [0, 64], "off-board", 1, /cell 64/],
    [holed, [0, 10], "off-board", 1, /c7, which is a hole/],
    [8, path.slice(0, 63), "incomplete", 63, /63 of 64/],
    [1e6, [], "incomplete", 0, /0 of 1,000,000,000,000/],
  ]) {
    const { valid, closed, problem } = checkTour(board, cells);
    assert.deepEqual([valid, closed, problem.kind, problem.step], [false, false, kind, step]);
    assert.match(problem.message, message);
  }
});

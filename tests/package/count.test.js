import assert from "node:assert/strict";
import { test } from "node:test";
import { countTours } from "turagapada";
import { assertRefuses, data, randomBoard, randomFrom } from "./support.js";

const count = (board, options) => countTours(board, { timeLimitMs: Infinity, ...options }).count;

test("the published counts", () => {
  for (const { closed, directed, entries } of data("counts").tables) {
    for (const [rows, cols, published] of entries) {
      const ways = directed && rows * cols > 1 ? 2n : 1n;
      assert.equal(count({ rows, cols }, { closed }) * ways, BigInt(published), `${rows}×${cols}`);
    }
  }
});

test("the open tours of 7×7 (OEIS A306283)", () => assert.equal(count(7), 82_787_609_160n));

test("the published counts from each square", () => {
  for (const { rows, cols, grid } of data("counts").starts) {
    const found = grid
      .slice(0, 3)
      .map((line, row) => line.map((_, col) => `${count({ rows, cols }, { start: [row, col] })}`));
    assert.deepEqual(found, grid.slice(0, 3));
  }
  assert.equal(count(6, { closed: true, start: [2, 3] }), 19_724n);
});

test("counts of thousands of digits are exact", () => {
  // A wazir's closed tours of 4×n obey a recurrence (OEIS A006864).
  const tours = [0n, 0n, 1n, 2n, 6n];
  for (let n = 5; n <= 5000; n++)
    tours.push(2n * tours[n - 1] + 2n * tours[n - 2] - 2n * tours[n - 3] + tours[n - 4]);
  for (const cols of [49, 50, 333, 5000])
    assert.equal(count({ rows: 4, cols, leaper: [0, 1] }, { closed: true }), tours[cols]);
});

/**
 * A knight's closed tours, the slow and obvious way: each move is taken or left in turn. A state gives
 * the far end of each square's path, or `DONE` if it has both its moves, and omits untouched squares.
 */
function closedToursSlowly(rows, cols) {
  const [DONE, squares] = [-1, rows * cols];
  const isMove = (a, b) =>
    Math.abs(((a % rows) - (b % rows)) * (Math.floor(a / rows) - Math.floor(b / rows))) === 2;
  let [states, tours] = [new Map([["{}", 1n]]), 0n];
  const advance = (successors) => {
    const next = new Map();
    for (const [key, ways] of states)
      for (const after of successors(JSON.parse(key), ways).map((ends) => JSON.stringify(ends)))
        next.set(after, (next.get(after) ?? 0n) + ways);
    states = next;
  };
  for (let from = 0; from < squares; from++) {
    for (let to = from + 1; to < squares; to++) {
      if (!isMove(from, to)) continue;
      advance((ends, ways) => {
        const [a, b] = [ends[from] ?? from, ends[to] ?? to];
        if (a === DONE || b === DONE) return [ends];
        const joined = { ...ends, [from]: DONE, [to]: DONE };
        if (a !== to) return [ends, { ...joined, [a]: b, [b]: a }];
        if (Object.values(joined).filter((end) => end === DONE).length === squares - from)
          tours += ways;
        return [ends];
      });
    }
    advance(({ [from]: end, ...rest }) => (end === DONE ? [rest] : []));
  }
  return tours;
}

test("3×100, past the published counts, agrees with a slow twin", () => {
  assert.equal(closedToursSlowly(3, 20), 1_448_416n);
  assert.equal(count({ rows: 3, cols: 100 }, { closed: true }), closedToursSlowly(3, 100));
});

test("a board and its transpose have the same count", () => {
  const random = randomFrom(5);
  let withTours = 0;
  for (let round = 0; round < 300; round++) {
    const board = randomBoard(random, 6);
    const holes = board.holes.map((hole) => hole.toReversed());
    const [closed, transposed] = [
      round % 2 === 0,
      { ...board, rows: board.cols, cols: board.rows, holes },
    ];
    assert.equal(count(transposed, { closed }), count(board, { closed }));
    withTours += count(board, { closed }) > 1n;
  }
  assert.ok(withTours > 5);
});

test("a count that is out of reach is undecided, and one that is plainly 0 is not", () => {
  const closed = { closed: true, timeLimitMs: Infinity };
  for (const [board, cause] of [
    [10, "memory"],
    [100, "memory"],
    [1_000_000, "too-large"],
    [{ rows: 5, cols: 100_000 }, "too-slow"],
  ])
    assert.deepEqual(countTours(board, closed), { status: "undecided", why: "memory", cause });
  const reports = [];
  const hurried = countTours(8, {
    closed: true,
    timeLimitMs: 100,
    onProgress: (each) => reports.push(each),
  });
  assert.deepEqual(hurried, { status: "undecided", why: "time", cause: "time-limit" });
  assert.ok(reports.length > 0);
  assert.equal(count(999_999, { closed: true }), 0n);
  assert.equal(count({ rows: 4, cols: 100_000 }, { closed: true }), 0n);
  assert.equal(count({ rows: 50, cols: 50, leaper: [1, 3] }), 0n);
  assertRefuses(() => countTours(6, { start: [6, 0] }), "invalid", /off the 6×6 board/);
});

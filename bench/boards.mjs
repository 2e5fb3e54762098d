// Seeded boards with holes.

import { tour } from "turagapada";

/**
 * A seeded source of whole numbers below a limit: Park and Miller's generator.
 * @param {number} seed From 1 to 2³¹ − 2.
 * @returns {(limit: number) => number}
 */
export function randomBelow(seed) {
  let state = seed;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return Math.floor((state / 2147483647) * limit);
  };
}

/**
 * Holes fall at random, on the two colours in turn.
 * @param {number} rows
 * @param {number} cols
 * @param {number} pairs
 * @param {(limit: number) => number} below
 * @returns {import("turagapada").Square[]}
 */
export function balancedHoles(rows, cols, pairs, below) {
  /** @type {Map<number, import("turagapada").Square>} */
  const holes = new Map();
  while (holes.size < 2 * pairs) {
    const [row, col] = [below(rows), below(cols)];
    if ((row + col) % 2 === holes.size % 2) holes.set(row * cols + col, [row, col]);
  }
  return [...holes.values()];
}

/**
 * The first few of this size, a tenth holes, that have a tour. Most have none, for some square near
 * a corner.
 * @param {number} side An even number.
 * @param {number} count
 * @returns {import("turagapada").Board[]}
 */
export function holedBoards(side, count) {
  const boards = [];
  for (let seed = 1; boards.length < count; seed++) {
    const pairs = Math.round((side * side) / 20);
    const holes = balancedHoles(side, side, pairs, randomBelow(7919 * seed));
    const board = { rows: side, cols: side, holes };
    if (tour(board, { timeLimitMs: Infinity }).status === "found") boards.push(board);
  }
  return boards;
}

// How the search grows with the board.

import { tour } from "turagapada";
import { holedBoards } from "./boards.mjs";
import { firstTimes } from "./calls.mjs";
import { costOf } from "./memory.mjs";
import { median, race, written } from "./timing.mjs";

const BOARDS = 7;

/** @returns {Generator<import("./timing.mjs").Row>} */
export function* holes() {
  const [small, large] = [100, 300].map((side) => holedBoards(side, BOARDS));
  const times = race(5, ...[...small, ...large].map((board) => () => tour(board)));
  const [smallMs, largeMs] = [times.slice(0, BOARDS), times.slice(BOARDS)].map(median);
  yield {
    work: "Tour of 300×300, a tenth holes",
    measured: `${(largeMs / smallMs).toFixed(1)}× the time for 100×100 (${largeMs.toFixed(0)} ms)`,
    first: `${written(median(large.map((board) => firstTimes(["tour", board])[0])))} ms`,
    ...costOf("tour", large[0]),
    goal: "at most 15×",
    isMet: largeMs <= 15 * smallMs,
  };
}

// Writing out a constructed tour, beside the least that any program must do: fill the array.

import { tour } from "turagapada";
import { firstTimes } from "./calls.mjs";
import { costOf } from "./memory.mjs";
import { race, written } from "./timing.mjs";

/**
 * @param {number} length
 * @returns {Uint32Array}
 */
function fill(length) {
  const array = new Uint32Array(length);
  for (let index = 0; index < length; index++) array[index] = index;
  return array;
}

/** @returns {Generator<import("./timing.mjs").Row>} */
export function* rectangles() {
  for (const side of [1000, 1001]) {
    // A new seed each time, so that no block is remembered.
    const [ours, filling] = race(
      21,
      (seed) => tour(side, { seed }),
      () => fill(side * side),
    );
    yield {
      work: `Tour of ${side}×${side}`,
      measured: `${(ours / filling).toFixed(1)}× the time to fill the array (${ours.toFixed(1)} ms)`,
      first: `${written(firstTimes(["tour", side])[0])} ms`,
      ...costOf("tour", side, Math.round(side * Math.sqrt(10))),
      goal: "at most 3×",
      isMet: ours <= 3 * filling,
    };
  }
}

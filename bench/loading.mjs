// What a program waits for before its first call.

import { inNewProcess } from "./calls.mjs";
import { median, written } from "./timing.mjs";

/** @returns {Generator<import("./timing.mjs").Row>} */
export function* loading() {
  const ms = median(Array.from({ length: 9 }, () => inNewProcess([]).loading));
  yield { work: "Importing the package and `init()`", first: `${written(ms)} ms` };
}

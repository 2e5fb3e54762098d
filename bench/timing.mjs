// Timing work beside its peer, and printing the comparison.

import { isWindows } from "../scripts/shell.mjs";

/** @typedef {{ work: string, measured?: string, first?: string, megabytes?: number, growth?: number, goal?: string, isMet?: boolean }} Row */

/**
 * @param {number[]} numbers
 * @returns {number}
 */
export function median(numbers) {
  return [...numbers].sort((a, b) => a - b)[Math.floor(numbers.length / 2)];
}

/**
 * @param {number[]} numbers
 * @returns {number}
 */
export function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

/**
 * With one decimal place below 10, and none from there on.
 * @param {number} number
 * @returns {string}
 */
export function written(number) {
  return number.toFixed(number < 10 ? 1 : 0);
}

/**
 * Returns the way to read the milliseconds since now: by the clock, or of processor time if that is
 * less, as it is on a busy machine.
 * @returns {() => number}
 */
export function stopwatch() {
  const [used, began] = [process.cpuUsage(), performance.now()];
  return () => {
    const [elapsed, { user, system }] = [performance.now() - began, process.cpuUsage(used)];
    // Windows counts processor time only in steps of 16 ms.
    return isWindows ? elapsed : Math.min(elapsed, (user + system) / 1000);
  };
}

/**
 * @param {() => unknown} work
 * @returns {number}
 */
export function milliseconds(work) {
  const elapsed = stopwatch();
  work();
  return elapsed();
}

/**
 * The median time of each, taken in turns so that both meet the same noise.
 * @param {number} rounds
 * @param {((round: number) => unknown)[]} works
 * @returns {number[]}
 */
export function race(rounds, ...works) {
  const times = Array.from({ length: rounds }, (_, round) =>
    works.map((work) => milliseconds(() => work(round))),
  );
  return works.map((_, index) => median(times.map((round) => round[index])));
}

/**
 * @param {string[]} titles
 * @returns {void}
 */
export function printHeading(...titles) {
  console.log(`\n| ${titles.join(" | ")} |\n${"|---".repeat(titles.length)}|`);
}

/**
 * @param {Row} row
 * @returns {void}
 */
export function printRow({ work, measured, first, megabytes, growth, goal, isMet = true }) {
  const memory = megabytes === undefined ? "" : `${Math.ceil(megabytes)} MB`;
  const cells = [
    work,
    measured,
    first,
    memory,
    growth ? `${growth.toFixed(1)}×` : "",
    isMet ? goal : `${goal} (missed)`,
  ];
  console.log(`| ${cells.join(" | ")} |`);
}

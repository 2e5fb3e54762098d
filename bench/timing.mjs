// Timing work beside its peer, and printing the comparison.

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
 * @param {() => unknown} work
 * @returns {number}
 */
export function milliseconds(work) {
  const began = performance.now();
  work();
  return performance.now() - began;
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

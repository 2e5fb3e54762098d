// Comparing paths by the rules of the system that they belong to.

import * as native from "node:path";

/**
 * Whether a path is the folder, or lies in it.
 * @param {string} folder
 * @param {string} path
 * @param {Pick<typeof native, "relative" | "isAbsolute" | "sep">} rules
 * @returns {boolean}
 */
export function contains(folder, path, rules = native) {
  const way = rules.relative(folder, path);
  // No relative way leads to another drive, so that way is absolute.
  return way.split(rules.sep)[0] !== ".." && !rules.isAbsolute(way);
}

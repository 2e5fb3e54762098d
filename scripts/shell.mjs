// Running other programs from the project's root.

import { spawnSync } from "node:child_process";
import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

const isWindows = process.platform === "win32";

/**
 * Whether the program ran and succeeded. Its output goes to the terminal.
 * @param {string} program
 * @param {string[]} args
 * @returns {boolean}
 */
export function attempt(program, ...args) {
  // On Windows npm and its programs are batch files, which only a shell can start.
  const shell = isWindows && (findProgram(program) ?? "").endsWith(".cmd");
  return spawnSync(program, args, { cwd: root, stdio: "inherit", shell }).status === 0;
}

/**
 * Runs a program, and stops everything if it fails.
 * @param {string} program
 * @param {string[]} args
 * @returns {void}
 */
export function run(program, ...args) {
  if (!attempt(program, ...args)) fail(`This step failed: ${program} ${args.join(" ")}`);
}

/**
 * What a program prints; nothing if it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 * @returns {string}
 */
export function outputOf(program, ...args) {
  const result = spawnSync(program, args, { cwd: root, encoding: "utf8" });
  return result.status === 0 ? result.stdout.trim() : "";
}

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export function findProgram(name) {
  const files = isWindows ? [`${name}.exe`, `${name}.cmd`] : [name];
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.flatMap((folder) => files.map((file) => join(folder, file))).find(canRun);
}

/**
 * @param {string} file
 * @returns {boolean}
 */
export function canRun(file) {
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} folder
 * @returns {void}
 */
export function addToPath(folder) {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH}`;
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

// Running other programs from the project's root.

import { spawnSync } from "node:child_process";
import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

export const isWindows = process.platform === "win32";

/**
 * One word of a cmd.exe command line.
 * @param {string} word
 * @returns {string}
 */
function quoted(word) {
  if (/^[\w./:\\-]+$/.test(word)) return word;
  // Backslashes before a quote would escape it, and %NAME% is expanded even inside quotes.
  const parts = word.split("%").map((part) => part.replace(/(\\+)(?="|$)/g, "$1$1"));
  return parts.map((part) => `"${part.replaceAll('"', '""')}"`).join("^%");
}

/**
 * Runs a program to its end, with exactly these arguments on every system.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} options
 * @returns {import("node:child_process").SpawnSyncReturns<string>}
 */
export function spawnProgram(program, args, options = {}) {
  const settings = { cwd: root, ...options, encoding: /** @type {const} */ ("utf8") };
  const file = isWindows ? findProgram(program) : undefined;
  // On Windows npm and its programs are batch files, which only a shell can start.
  return file?.endsWith(".cmd")
    ? spawnSync([file, ...args].map(quoted).join(" "), [], { ...settings, shell: true })
    : spawnSync(program, args, settings);
}

/**
 * Whether the program ran and succeeded. Its output goes to the terminal.
 * @param {string} program
 * @param {string[]} args
 * @returns {boolean}
 */
export function attempt(program, ...args) {
  return spawnProgram(program, args, { stdio: "inherit" }).status === 0;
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
  const result = spawnProgram(program, args);
  return result.status === 0 ? result.stdout.trim() : "";
}

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export function findProgram(name) {
  const files = isWindows ? [`${name}.exe`, `${name}.cmd`] : [name];
  // Windows allows quotes round a folder with a space.
  const folders = (process.env.PATH ?? "")
    .split(delimiter)
    .map((each) => each.replace(/^"|"$/g, ""));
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

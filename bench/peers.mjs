// The established solvers that Turagapada is measured against. Their scripts and boards are not in
// this repository: they are looked for in ../shared, or in the folder that TURAGAPADA_PEERS names.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { toolCache } from "../scripts/setup.mjs";
import { isWindows, root, run } from "../scripts/shell.mjs";

export const peerFolder = resolve(root, process.env.TURAGAPADA_PEERS ?? "../shared");
export const hasPeers = existsSync(join(peerFolder, "peers"));

/**
 * @param {string} text
 * @returns {any[]}
 */
function records(text) {
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/**
 * @param {string} file
 * @returns {any[]}
 */
export function knownRecords(file) {
  return records(readFileSync(join(peerFolder, "known", file), "utf8"));
}

/** @returns {string} */
function python() {
  const folder = join(toolCache, "peers");
  const program = join(folder, isWindows ? "Scripts" : "bin", "python");
  const stamp = join(folder, "ready");
  if (!existsSync(stamp)) {
    console.error(`Installing the peers into ${folder} (once; a few minutes)…`);
    run("python3", "-m", "venv", folder);
    run(program, "-m", "pip", "install", "-q", "-r", join(peerFolder, "peers", "requirements.txt"));
    writeFileSync(stamp, "");
  }
  return program;
}

/**
 * Runs a peer on one thread, and returns its answer to each instance.
 * @param {string} script
 * @param {unknown[]} instances
 * @param {string[]} flags
 * @returns {any[]}
 */
export function askPeer(script, instances, ...flags) {
  const env = { ...process.env, OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1" };
  const input = JSON.stringify(instances);
  return records(
    execFileSync(python(), ["-B", join(peerFolder, "peers", script), ...flags], {
      input,
      env,
      encoding: "utf8",
    }),
  );
}

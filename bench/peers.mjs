// The established solvers that Turagapada is measured against. The scripts in peers/ drive them.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { toolCache } from "../scripts/setup.mjs";
import { fail, findProgram, isWindows, root, run } from "../scripts/shell.mjs";

const SCRIPTS = join(root, "bench", "peers");

/** @returns {string} */
function python() {
  const folder = join(toolCache, "peers");
  const program = join(folder, isWindows ? "Scripts" : "bin", "python");
  const [requirements, stamp] = [join(SCRIPTS, "requirements.txt"), join(folder, "installed")];
  const wanted = readFileSync(requirements, "utf8");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== wanted) {
    if (!findProgram("python3")) fail("The peers need Python 3.11 or later, as python3.");
    console.error(`Installing the peers into ${folder} (once; a few minutes)…`);
    run("python3", "-m", "venv", folder);
    run(program, "-m", "pip", "install", "-q", "-r", requirements);
    writeFileSync(stamp, wanted);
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
  const answers = execFileSync(python(), ["-B", join(SCRIPTS, script), ...flags], {
    input: JSON.stringify(instances),
    env: { ...process.env, OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1" },
    encoding: "utf8",
  });
  return answers
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

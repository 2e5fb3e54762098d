// Another commit's build, to measure beside this one.

import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { toolCache } from "../scripts/setup.mjs";
import { fail, outputOf, run } from "../scripts/shell.mjs";

/**
 * The folder that holds the build's `dist/` and `pkg/`. A commit is built once, and kept.
 * @param {string} name A commit, or the folder of a checkout that has been built.
 * @returns {string}
 */
export function buildOf(name) {
  if (existsSync(join(resolve(name), "pkg", "index.js"))) return resolve(name);
  const commit = outputOf("git", "rev-parse", "--verify", "--quiet", `${name}^{commit}`);
  if (!commit) fail(`${name} is neither a commit nor a checkout that has been built.`);
  // Outside this checkout, or Cargo would take its settings and its workspace.
  const folder = join(toolCache, "commits", commit);
  const stamp = join(folder, "built");
  if (!existsSync(stamp)) {
    console.error(`Building ${name} in ${folder} (once; a few minutes)…`);
    mkdirSync(folder, { recursive: true });
    const archive = join(folder, "source.tar");
    run("git", "archive", "--output", archive, commit);
    run("tar", "-xf", archive, "-C", folder);
    run("npm", "run", "build", "--prefix", folder);
    writeFileSync(stamp, "");
  }
  return folder;
}

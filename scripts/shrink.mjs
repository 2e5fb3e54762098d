// Running wasm-opt, which is slow, on a module only when that has changed.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root, run } from "./shell.mjs";

export const WASM = "turagapada_bg.wasm";
const FEATURES = ["simd", "bulk-memory", "nontrapping-float-to-int"];

/**
 * @param {string} name What the module's hash is kept under.
 * @param {string} from
 * @param {string} to
 * @param {string[]} passes
 * @param {(wasm: Uint8Array) => Uint8Array} prepare A change to make before the passes.
 * @returns {void}
 */
export function shrink(name, from, to, passes, prepare = (wasm) => wasm) {
  const stamp = join(root, "target", `${name}-wasm-hash`);
  const wasm = readFileSync(from);
  const hash = createHash("sha256").update(wasm).update(`${passes} ${prepare}`).digest("hex");
  if (existsSync(to) && existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;
  for (const file of [stamp, to]) mkdirSync(dirname(file), { recursive: true });
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  rmSync(stamp, { force: true });
  writeFileSync(to, prepare(wasm));
  run("wasm-opt", ...passes, "--strip-debug", ...features, to, "-o", to);
  writeFileSync(stamp, hash);
}

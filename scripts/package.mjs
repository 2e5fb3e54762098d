// Builds the npm package in pkg/.

import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compile } from "./compile.mjs";
import { fail, root, run } from "./shell.mjs";
import { shrink, WASM } from "./shrink.mjs";

/**
 * wasm-bindgen's declarations, freed of what a user's own settings may not know: Symbol.dispose,
 * and the DOM's types, which only the loader at their end names.
 * @param {string} types
 * @returns {string}
 */
function portable(types) {
  const loader = types.indexOf("export type InitInput");
  if (loader < 0) fail("wasm-bindgen's declarations no longer end with InitInput and its loader.");
  return `/// <reference lib="esnext.disposable" />
${types.slice(0, loader)}
export default function loadWasm(source: { module_or_path: unknown }): Promise<unknown>;
`;
}

/** @returns {void} */
export function buildPackage() {
  // In Trunk's folder, where the library is already compiled.
  const folder = compile("package", process.env.CARGO_TARGET_DIR ?? join(root, "target"));
  const pkg = join(root, "pkg");
  shrink("package", join(folder, WASM), join(pkg, WASM), ["-O1"]);
  copyFileSync(join(folder, "turagapada.js"), join(pkg, "turagapada.js"));
  const types = readFileSync(join(folder, "turagapada.d.ts"), "utf8");
  writeFileSync(join(pkg, "turagapada.d.ts"), portable(types));
  run("tsc", "--project", "www/package");
}

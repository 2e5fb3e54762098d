// Compiling the JavaScript boundary with one of its features.

import { join } from "node:path";
import { root, run } from "./shell.mjs";

const TARGET = "wasm32-unknown-unknown";

/**
 * Writes the wasm, its glue and its types to a folder named for the feature, and returns that.
 * @param {"package" | "starter"} feature
 * @param {string} cargoFolder
 * @returns {string}
 */
export function compile(feature, cargoFolder) {
  const what = ["--package", "turagapada-wasm", "--no-default-features", "--features", feature];
  const where = ["--target", TARGET, "--target-dir", cargoFolder];
  run("cargo", "build", "--release", "--offline", ...what, ...where);
  const compiled = join(cargoFolder, TARGET, "release", "turagapada.wasm");
  const folder = join(root, "target", feature);
  run("wasm-bindgen", "--target", "web", "--out-dir", folder, compiled);
  return folder;
}

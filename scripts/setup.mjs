// Installs whatever the build needs and is missing. It runs before npm's packages exist, so it
// imports none.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { addToPath, attempt, fail, findProgram, outputOf, root, run } from "./shell.mjs";

const TRUNK_VERSION = "0.21.14";
const WASM_TARGET = "wasm32-unknown-unknown";

/** Where tools are kept, for all checkouts. */
export const toolCache =
  process.env.TURAGAPADA_TOOLS ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "turagapada");

/** @returns {void} */
export function setUp() {
  if (!findProgram("cargo")) fail("Rust is needed: install it from https://rustup.rs, then retry.");
  installPackages();
  installWasmTarget();
  run("cargo", "fetch", "--locked", "--quiet");
  installTrunk();
  installBindgen();
  // Trunk reads NO_COLOR as a flag of its own, and refuses the usual value 1.
  if (process.env.NO_COLOR) process.env.NO_COLOR = "true";
}

/** @returns {void} */
function installPackages() {
  const hash = createHash("sha256")
    .update(readFileSync(join(root, "package-lock.json")))
    .digest("hex");
  // `npm ci` empties the folder, and so removes the stamp of any other lock file.
  const stamp = join(root, "node_modules", `.installed-${hash}`);
  if (!existsSync(stamp)) {
    console.log("Installing npm packages (under a minute)…");
    // Under `npm pack --dry-run` or `npm install -g`, those flags would be inherited.
    run("npm", "ci", "--include=dev", "--ignore-scripts", "--dry-run=false", "--global=false");
    writeFileSync(stamp, "");
  }
  addToPath(join(root, "node_modules", ".bin"));
}

/** @returns {void} */
function installWasmTarget() {
  const hasTarget = () =>
    existsSync(outputOf("rustc", "--print", "target-libdir", "--target", WASM_TARGET));
  if (hasTarget()) return;
  console.log(`Adding Rust's ${WASM_TARGET} target (a few seconds)…`);
  if (attempt("rustup", "target", "add", WASM_TARGET)) return;

  const folder = join(toolCache, "rust-1.96.0");
  addToPath(join(folder, "bin"));
  if (!hasTarget() && !fromCondaForge(folder, "rust=1.96.0", `rust-std-${WASM_TARGET}=1.96.0`)) {
    fail(`Rust's ${WASM_TARGET} target could not be added. Install it, then retry.`);
  }
}

/** @returns {void} */
function installTrunk() {
  const folder = missingTool("trunk", TRUNK_VERSION);
  if (!folder || fromCondaForge(folder, `trunk=${TRUNK_VERSION}`)) return;
  console.log(`Compiling Trunk into ${folder} (once; about five minutes)…`);
  fromCargo(folder, "trunk", TRUNK_VERSION, "--locked", "--no-default-features");
}

/** @returns {void} */
function installBindgen() {
  // The program and the crate must be of the very same version.
  const lock = readFileSync(join(root, "Cargo.lock"), "utf8");
  const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(lock)?.[1] ?? "";
  const folder = missingTool("wasm-bindgen", version);
  if (!folder) return;
  console.log(`Compiling wasm-bindgen into ${folder} (once; about three minutes)…`);
  fromCargo(folder, "wasm-bindgen-cli", version, "--bin", "wasm-bindgen");
}

/**
 * Puts a tool's folder on the path, and returns it if that version has yet to be installed.
 * @param {string} name
 * @param {string} version
 * @returns {string | undefined}
 */
function missingTool(name, version) {
  const folder = join(toolCache, `${name}-${version}`);
  addToPath(join(folder, "bin"));
  return outputOf(name, "--version").split(" ").includes(version) ? undefined : folder;
}

/**
 * @param {string} folder
 * @param {string[]} packages
 * @returns {boolean}
 */
function fromCondaForge(folder, ...packages) {
  if (!findProgram("micromamba")) return false;
  console.log(`Installing ${packages.join(" ")} into ${folder} (once; under a minute)…`);
  return attempt("micromamba", "create", "-qy", "-p", folder, "-c", "conda-forge", ...packages);
}

/**
 * @param {string} folder
 * @param {string} crate
 * @param {string} version
 * @param {string[]} flags
 * @returns {void}
 */
function fromCargo(folder, crate, version, ...flags) {
  run("cargo", "install", crate, "--version", version, "--debug", "--root", folder, ...flags);
}

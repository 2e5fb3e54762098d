// Builds the starter: the part of the engine that the page's first load holds. Trunk builds the
// whole engine meanwhile.

import { join } from "node:path";
import { compile } from "./compile.mjs";
import { withSilentPanics } from "./panics.mjs";
import { outputOf, root } from "./shell.mjs";
import { shrink, WASM } from "./shrink.mjs";

// Optimise for speed, but without the steps that copy code. Optimising for size instead (opt-level
// "s") saves no more, and slows the layout fourfold or worse.
const LLVM_OPTIONS = [
  "inline-threshold=25",
  "inlinehint-threshold=90",
  "inline-cold-callsite-threshold=0",
  "unroll-runtime=false",
  "unroll-allow-partial=false",
  "unroll-peel-max-count=0",
  "unswitch-threshold=0",
  "jump-threading-threshold=2",
  "tail-dup-size=0",
  "max-store-memcpy=2",
  "max-store-memmove=2",
  "max-store-memset=2",
  "enable-merge-functions=true",
];
// LLVM's options come and go, and it refuses one that it does not know.
const known = outputOf("rustc", "-Cllvm-args=--help-hidden").split(/[\s=]/);
const FLAGS = [
  "-Ctarget-feature=+simd128",
  "-Cno-vectorize-slp",
  "-Cno-vectorize-loops",
  ...LLVM_OPTIONS.filter((option) => known.includes(`--${option.split("=")[0]}`)).map(
    (option) => `-Cllvm-args=-${option}`,
  ),
];
const PASSES = [
  "--low-memory-unused",
  "-Oz",
  // Each of these makes the file smaller, but larger once it is gzipped.
  "--one-caller-inline-max-function-size=0",
  "--skip-pass=memory-packing",
];

process.env.CARGO_ENCODED_RUSTFLAGS = FLAGS.join("\x1f");
// A folder of its own, or the two builds would wait for and then undo each other.
const folder = compile("starter", join(root, "target", "starter"));
const prepare = process.env.TURAGAPADA_PANIC_MESSAGES ? undefined : withSilentPanics;
shrink("starter", join(folder, WASM), join(folder, "starter.wasm"), PASSES, prepare);

// Builds the starter: the part of the engine that the page's first load holds. Trunk builds the
// whole engine meanwhile.

import { join } from "node:path";
import { compile } from "./compile.mjs";
import { root } from "./shell.mjs";
import { shrink, WASM } from "./shrink.mjs";

// Sparing inlining makes the download a sixth smaller than the usual settings, and hot loops nearly
// as fast; opt-level "s" and "z" slow the layout tenfold.
const FLAGS = [
  "-Ctarget-feature=+simd128",
  "-Cllvm-args=-inline-threshold=25",
  "-Cllvm-args=-inlinehint-threshold=90",
  "-Cno-vectorize-slp",
];

process.env.CARGO_ENCODED_RUSTFLAGS = FLAGS.join("\x1f");
// A folder of its own, or the two builds would wait for and then undo each other.
const folder = compile("starter", join(root, "target", "starter"));
// Inlining a function at its one caller makes the gzipped file larger.
const passes = ["-Oz", "--one-caller-inline-max-function-size=0"];
shrink("starter", join(folder, WASM), join(folder, "starter.wasm"), ...passes);

// `npm run lint`: formatting, lints and types. The types of the wasm come from a build.

import "./build.mjs";
import { outputOf, run } from "./shell.mjs";

if (!outputOf("cargo", "fmt", "--version") || !outputOf("cargo", "clippy", "--version")) {
  run("rustup", "component", "add", "rustfmt", "clippy");
}
run("cargo", "fmt", "--check");
run("rustfmt", "--check", "--edition", "2024", "tests/fuzz/texts.rs");
run(
  "cargo",
  "clippy",
  "--quiet",
  "--package",
  "turagapada",
  "--all-targets",
  "--",
  "-D",
  "warnings",
);
run("cargo", "clippy", "--quiet", "--target", "wasm32-unknown-unknown", "--", "-D", "warnings");
run("biome", "ci", "--error-on-warnings");
run("tsc", "--noEmit");

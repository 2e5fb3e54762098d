// The examples and tests of the crate's first release, taken from git, against today's crate.

import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/shell.mjs";
import { runIn } from "../package/install.js";

const RELEASE = "f637b1f";
const MANIFEST = `
[package]
name = "released"
edition = "2024"

[workspace]

[[test]]
name = "core"
path = "tests/rust/main.rs"

[[example]]
name = "check"
path = "crate/examples/check.rs"

[[example]]
name = "solve"
path = "crate/examples/solve.rs"

[dependencies]
turagapada = { path = "../../crate" }
base64 = { version = "0.22", default-features = false, features = ["alloc"] }
batsat = "0.6"
crc = "3"
proptest = { version = "1", default-features = false, features = ["std"] }
serde_json = "1"

[profile.test]
opt-level = 2
debug = false
`;

test("the released examples compile, and the released tests pass", () => {
  const folder = join(root, "target", "released-crate");
  const wanted = ["crate/examples", "tests/rust", "tests/data/texts.json"];
  const listing = runIn(root, "git", "ls-tree", "-r", "--name-only", RELEASE, ...wanted);
  for (const file of listing.trim().split("\n")) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), runIn(root, "git", "show", `${RELEASE}:${file}`));
  }
  writeFileSync(join(folder, "Cargo.toml"), MANIFEST);
  copyFileSync(join(root, "Cargo.lock"), join(folder, "Cargo.lock"));
  assert.match(runIn(folder, "cargo", "test", "--quiet"), /test result: ok\. [1-9]\d+ passed/);
});

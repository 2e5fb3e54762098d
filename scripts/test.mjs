// `npm test`: the Rust tests, then the built package in Node, then the built page in Chromium.
// `npm test -- slow` runs those that need Firefox, WebKit, a download or a new build instead.

import "./build.mjs";
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { root, run } from "./shell.mjs";

/**
 * @param {string} folder
 * @returns {void}
 */
function runTestsIn(folder) {
  const files = readdirSync(join(root, folder)).filter((file) => file.endsWith(".test.js"));
  run(
    "node",
    "--test",
    "--test-reporter=spec",
    `--test-concurrency=${availableParallelism()}`,
    ...files.map((file) => join(folder, file)),
  );
}

if (process.argv.includes("slow")) {
  // One at a time, as apt cannot run twice at once.
  const { ensureChromium, ensureFirefox } = await import("./browser.mjs");
  ensureChromium();
  ensureFirefox();
  (await import("./webkit.mjs")).ensureWebKit();
  runTestsIn("tests/slow");
} else {
  run("cargo", "test", "--locked", "--quiet");
  runTestsIn("tests/package");
  (await import("./browser.mjs")).ensureChromium();
  runTestsIn("tests/page");
}

// `npm test`: the Rust tests, then the built package in Node, then the built page in Chromium.

import "./build.mjs";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./shell.mjs";

/**
 * @param {string} folder
 * @returns {void}
 */
function runTestsIn(folder) {
  const files = readdirSync(join(root, folder)).filter((file) => file.endsWith(".test.js"));
  run("node", "--test", "--test-reporter=spec", ...files.map((file) => join(folder, file)));
}

run("cargo", "test", "--locked", "--quiet");
runTestsIn("tests/package");
(await import("./browser.mjs")).ensureChromium();
runTestsIn("tests/page");
